import { expect, expectAccessible, test } from "./support/app.ts";
import { expectGamesPlayed, openWithProfile, visit, withoutPython } from "./support/profile.ts";

test("the statistics open without Python, empty or not, in both languages", async ({ page }) => {
  await expectGamesPlayed(page, 0);
  await expectAccessible(page);

  await openWithProfile(page);
  await visit(page, "");
  await withoutPython(page);
  await page.getByTestId("stats").click();
  await expect(page.getByTestId("games-played")).toHaveText("6");
  const figures = { win: 4, draw: 0, loss: 2, streak: 2, bestStreak: 2, given: 0, received: 0 };
  for (const [name, figure] of Object.entries(figures))
    await expect(page.getByTestId(`stats-${name}`)).toHaveText(String(figure));
  const splits = {
    "variant:perevodnoy": "1 0 0 1 0:0",
    "players:2": "4 3 0 1 0:0",
    "level:master": "2 1 0 1 0:0",
    "level:person": "1 1 0 0 0:0",
  };
  for (const [split, cells] of Object.entries(splits))
    await expect(page.locator(`[data-split="${split}"] td`)).toHaveText(cells.split(" "));

  // Five deals of 36 cards and one of 24: 5 × 48/35 + 30/23.
  await expect(page.getByTestId("trumps-expected")).toHaveText("8.2");
  await expect(page.getByTestId("trumps-dealt")).toHaveText("7");
  await expect(page.getByText("All 6 deals matched their seals.")).toBeVisible();

  const chart = page.getByTestId("form-chart").getByRole("img");
  await expect(chart).toHaveAccessibleName(/Win rate: from 100% to 67%, lowest 33%/);
  await page.getByRole("radio", { name: "Points" }).click();
  await expect(chart).toHaveAccessibleName(/Points: from 10 to 58, lowest 0/);
  await expectAccessible(page);

  await visit(page, "");
  await page.getByText("RU", { exact: true }).click();
  await page.setViewportSize({ width: 360, height: 640 });
  for (const [screen, word] of Object.entries({
    stats: "Лучшая серия",
    career: "Далее: Старший сержант",
    history: "Партия брошена",
    setup: "Любитель",
  })) {
    await visit(page, screen);
    await expect(page.getByText(word)).toBeVisible();
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  }
  const levels = page.getByRole("group", { name: "Уровень" }).getByRole("radio");
  const [first, last] = await Promise.all(
    [levels.first(), levels.last()].map((level) => level.boundingBox()),
  );
  expect(last?.y).toBe(first?.y);
});
