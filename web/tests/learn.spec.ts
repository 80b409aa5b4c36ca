import type { Page } from "@playwright/test";
import { DEFAULT_RULES } from "../src/game/boundary.ts";
import { HOUSE_RULES } from "../src/learn/chapters.ts";
import {
  expect,
  expectAccessible,
  handCard,
  openApp,
  openScene,
  savedGame,
  test,
} from "./support/app.ts";

const note = (page: Page) => page.getByTestId("banner");

/** Wait for the note, and make the move that the table marks. */
async function follow(page: Page, words: string, move: string): Promise<void> {
  await expect(note(page)).toContainText(words);
  const control = /^[a-z]/.test(move) ? page.getByTestId(move) : handCard(page, move);
  await expect(control).toHaveAttribute("data-hint");
  await control.click();
}

test("the rules are illustrated with the player's own deck, in both languages", async ({
  page,
}) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await openApp(page, { face: "large" }, "./#/rules");
  const trumping = page.getByRole("figure", { name: "Allowed: Any trump beats a plain ace" });
  await expect(
    trumping.getByRole("img", { name: "six of hearts" }).locator("[data-face=large]"),
  ).toBeVisible();
  // Who leads the next game is listed too.
  const illustrated = HOUSE_RULES.filter(({ id }) => id in DEFAULT_RULES).length;
  await expect(page.getByRole("term")).toHaveCount(
    Object.keys(DEFAULT_RULES).length - illustrated + 1,
  );
  await expectAccessible(page);

  await page.getByRole("button", { name: "Back" }).click();
  await page.getByRole("button", { name: /русск/i }).click();
  await page.getByRole("link", { name: "Правила" }).click();
  await expect(page.getByRole("heading", { name: "Переводной дурак" })).toBeVisible();
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  await expect(page.getByRole("link", { name: "Пройти обучение" })).toHaveAttribute(
    "href",
    "#/tutorial",
  );
});

test("the tutorial is played to its end, and leaves the saved game and the career alone", async ({
  page,
}) => {
  await openScene(page, {
    hands: [
      ["AD", "KD"],
      ["6C", "7C"],
    ],
    trump: "S",
  });
  const saved = await savedGame(page);
  await page.evaluate(() => (location.hash = "#/tutorial"));
  const next = page.getByRole("button", { name: "Next lesson" });

  await expect(handCard(page, "7S")).toHaveAttribute("data-hint");
  await expectAccessible(page);
  await handCard(page, "KS").click();
  await expect(page.getByTestId("refusal")).toContainText("try the marked move");
  await expect(handCard(page, "KS")).toBeVisible();

  await follow(page, "You attack first", "7S");
  await follow(page, "Throw in your ten", "10D");
  await follow(page, "Press “Done”", "done");
  await follow(page, "a higher card of its suit", "JC");
  await follow(page, "hearts are trumps", "6H");
  await expect(note(page)).toContainText("The chip above your hand");
  await page.getByRole("button", { name: /Both 9s/ }).click();
  await next.click();

  await follow(page, "press “Take”", "take");
  await expect(handCard(page, "KD")).toBeVisible();
  await next.click();

  await follow(page, "passes the attack on", "8D");
  await follow(page, "Olga must beat both eights", "done");
  await next.click();

  await follow(page, "everyone else may throw in", "9S");
  await expect(page.locator("[data-seat]")).toHaveCount(4);
  await follow(page, "your last card", "6D");
  await expect(page.getByTestId("result")).toContainText("Boris");
  await expectAccessible(page);

  expect(await savedGame(page)).toEqual(saved);
  await page.getByRole("button", { name: "Play a game" }).click();
  await expect(handCard(page, "AD")).toBeVisible();
  await page.evaluate(() => (location.hash = "#/stats"));
  await expect(page.getByTestId("games-played")).toHaveText("0");
});
