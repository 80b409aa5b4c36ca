/** From a game's error to its explanation, its puzzle and a lesson. */

import { expect, expectAccessible, handCard, openScene, test } from "./support/app.ts";
import { exported, visit } from "./support/profile.ts";
import { cards } from "./support/table.ts";

test("a blunder is played out, comes back as a puzzle, and is kept in the profile", async ({
  page,
}) => {
  const press = (name: string | RegExp) => page.getByRole("button", { name }).click();
  const note = page.getByTestId("banner");
  await openScene(page, { hands: [cards("6S AH"), ["7S"]], trump: "H" });
  await handCard(page, "6S").click();
  await expect(page.getByTestId("report")).toBeVisible();

  await visit(page, "mistakes");
  await expect(note).toContainText("You have a forced win");
  await handCard(page, "6S").click();
  await expect(note).toContainText("That is the move that you played");
  await press("Try again");
  await handCard(page, "AH").click();
  await page.getByRole("link", { name: "See it in the game" }).click();

  await expect(page.getByTestId("verdict")).toContainText("with their last card, and go out");
  await press("Why?");
  const explanation = page.getByRole("dialog", { name: "Blunder" });
  await expect(explanation.getByRole("listitem")).toHaveText([/100%.*wins/s, /\b0%.*Played/s]);
  await expectAccessible(page);
  await press("See what it leads to");
  await expect(page.getByTestId("line")).toContainText("The game is lost");
  await page.goBack();
  await explanation.getByRole("button", { name: /wins by force/ }).click();
  await expect(page.getByTestId("line")).toContainText("The game is won");

  await visit(page, "progress");
  await expect(page.getByTestId("due")).toContainText("More come tomorrow");

  await visit(page, "lesson/taking");
  await expect(handCard(page, "QH")).toHaveAttribute("data-playable");
  await page.getByTestId("take").click();
  await expect(note).toContainText("Yes: your queen is kept");

  const { games, milestones } = JSON.parse(await exported(page));
  expect(games[0].notes.errors).toMatchObject([{ index: 0, verdict: "blunder", puzzle: true }]);
  expect(Object.keys(milestones.mistakes_missed)).toEqual([expect.stringContaining(games[0].id)]);
});
