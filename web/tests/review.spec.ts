import { expect, expectAccessible, handCard, openScene, savedGame } from "./support/app.ts";
import { arrive, playTogether, test } from "./support/online.ts";
import { expectGamesPlayed, FIXTURE, openWithProfile, pickFile, visit } from "./support/profile.ts";
import { cards, outOfBounds } from "./support/table.ts";

const { games } = JSON.parse(FIXTURE);

test("a lost game is reviewed over its result, and won on a second try", async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await openScene(page, { hands: [cards("6S AH"), ["7S"]], trump: "H" });
  await handCard(page, "6S").click();
  await page.getByTestId("review").click();

  const review = page.getByTestId("game-review");
  const press = (name: string | RegExp) => review.getByRole("button", { name }).click();
  const lying = review.getByTestId("bout").locator("[data-card]");
  const held = (card: string) => review.getByTestId("hand").locator(`[data-card="${card}"]`);
  await expect(review.getByTestId("accuracy")).toHaveText("2% Accuracy");
  await expect(review.getByTestId("chances").getByRole("img")).toHaveAccessibleName(/100%, 0%$/);
  await expect(review.getByRole("option")).toHaveText(["1. You", "2. Olga"]);
  await expectAccessible(page);

  await press(/Turning point.*from 100% to 0%/);
  await expect(review.getByTestId("verdict")).toHaveText(/Blunder.*You had a forced win/s);
  await expect(lying).toHaveAttribute("data-card", "6S");
  await expect(held("AH")).toHaveAttribute("data-hint");
  await expect(review.locator('[data-card="7S"]')).toHaveCount(0);
  await press("Show all hands");
  await expect(review.locator('[data-card="7S"]')).toBeVisible();
  await press(/^Better/);
  await expect(lying).toHaveAttribute("data-card", "AH");
  await expect(review.getByTestId("verdict")).toContainText("This wins by force");
  await expectAccessible(page);

  await test.step("Back goes one step at a time", async () => {
    await press("Try again from here");
    await expect(held("AH")).toHaveAttribute("data-playable");
    await page.goBack();
    await expect(review.getByTestId("verdict")).toBeVisible();
    await press("Try again from here");
    await expect(held("AH")).toHaveAttribute("data-playable");
    await page.evaluate(() => history.go(-2));
    await expect(review.locator("[data-verdict=blunder]")).toBeFocused();
    await page.goBack();
    await expect(review).toBeHidden();
    await page.getByTestId("review").click();
    await review.locator("[data-verdict=blunder]").click();
  });

  await press("Try again from here");
  await expect(held("AH")).toHaveAttribute("data-playable");
  await page.keyboard.press("h");
  await expect(review.getByTestId("advice")).toBeVisible();
  await held("AH").click();
  await expect(review.getByTestId("bout").locator("[data-card=AH]")).toBeHidden();
  await expect(held("6S")).toHaveAttribute("data-playable");
  await held("6S").click();
  await expect(review.getByTestId("result")).toContainText("You win!");
  await press("Back to the review");
  await page.keyboard.press("Escape");
  await expect(review.locator("[data-verdict=blunder]")).toBeFocused();
  await review.getByRole("combobox").selectOption("1");
  await review.locator("[data-verdict]").first().click();
  await expect(review.locator("[data-seat='1'] bdi")).toHaveText("Olga");
  await page.keyboard.press("Escape");
  await press("Back");
  await expect(page.getByTestId("review")).toBeFocused();
  await expect(page.getByTestId("rematch")).toBeVisible();
  expect(await savedGame(page)).toBeUndefined();
  await expectGamesPlayed(page, 1);
});

test("the history, the replay viewer and a file lead to a review", async ({ page }) => {
  await page.setViewportSize({ width: 1280, height: 800 });
  await openWithProfile(page);
  await visit(page, "history");
  await page.getByRole("link", { name: "Review the game" }).first().click();
  await expect(page.getByRole("progressbar", { name: /Looking at move \d+ of/ })).toBeVisible();
  await expect(page.getByTestId("accuracy")).toHaveText(/\d+% Accuracy/);
  const [choices, verdict] = [page.locator("[data-verdict]"), page.getByTestId("verdict")];
  const count = await choices.count();
  await page.keyboard.press("ArrowRight");
  await expect(verdict).toContainText(`2 of ${count}`);
  await page.keyboard.press("End");
  await expect(choices.last()).toHaveAttribute("aria-current", "true");
  await expect(choices.last()).toBeInViewport();
  await expect(page.getByTestId("chances")).toBeInViewport({ ratio: 1 });
  await expectAccessible(page);
  await page.setViewportSize({ width: 360, height: 640 });
  await choices.nth(2).click();
  await expect(verdict).toContainText(`3 of ${count}`);
  expect(await outOfBounds(page)).toEqual([]);

  await visit(page, "history");
  const { deck, moves } = games.at(-1);
  const file = { format: 1, deck, moves: moves.slice(0, 1), seat: 9 };
  await pickFile(page, "open-record", JSON.stringify(file));
  await page.getByRole("link", { name: "Review", exact: true }).click();
  const reviewOf = async (seat: string) => {
    await page.getByRole("combobox", { name: "Whose moves" }).selectOption(seat);
    await expect(page.getByText(/Accuracy|no choice to grade/)).toBeVisible();
    return choices.count();
  };
  expect([await reviewOf("1"), await reviewOf("0")].sort()).toEqual([0, 1]);

  await visit(page, "review/unknown");
  await expect(page.getByRole("alert")).toContainText("not on this device");
});

test("online there is no help, and a review keeps the seat", async ({ page, puppet }) => {
  const host = await puppet("Boris");
  const code = await host.host({ rules: { deck: 24 } });
  await arrive(page, "Anna", `./#/table/${code}`, { counting: true });
  await expect(page.getByTestId("hand").locator("[data-card]")).toHaveCount(6);
  await expect(page.getByRole("button", { name: /Hint|Count the cards/ })).toHaveCount(0);
  await host.play();
  await playTogether(page);
  await page.getByTestId("review").click();
  await expect(page.getByRole("combobox", { name: "Whose moves" })).toHaveValue("1");
  await expect(page.locator("[data-verdict=best], [data-verdict=good]").first()).toBeVisible();
  await page.keyboard.press("Escape");
  await host.ask("rematch");
  await page.getByTestId("rematch").click();
  await expect(page.getByTestId("result")).toBeHidden();
});
