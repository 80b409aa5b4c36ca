import { readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import { cardsInHand, expect, expectAccessible, handCard, openApp, test } from "./support/app.ts";
import { exported, importFile, visit } from "./support/profile.ts";
import { startServer } from "./support/server.ts";
import { coveredCards, onTable, outOfBounds } from "./support/table.ts";

/** Three days in a row up to 9 March 2026, in Moscow, and the first easy puzzles. */
const PROGRESS = readFileSync(
  new URL("../../tests/fixtures/puzzles-1.json", import.meta.url),
  "utf8",
);

/** The daily puzzle of 10 March 2026: KD AS AC to lead against 10S and four trumps, diamonds. */
const KING_FIRST = "8888df";
/** 9C AC to answer JH, with clubs for trumps. */
const ACE_FIRST = "53129a";

const banner = (page: Page) => page.getByTestId("banner");
const press = (page: Page, name: string) => page.getByRole("button", { name, exact: true }).click();
const streak = (page: Page) => page.getByTestId("day-streak");

async function play(page: Page, ...cards: string[]): Promise<void> {
  for (const card of cards) await handCard(page, card).and(page.locator("[data-playable]")).click();
}

async function expectMarks(page: Page, ...marks: string[]): Promise<void> {
  await visit(page, "puzzles");
  const shelf = page.getByTestId("shelf-easy");
  await expect(shelf).toBeVisible();
  for (const closed of await shelf.getByRole("button", { expanded: false }).all())
    await closed.click();
  for (const name of marks)
    await expect(shelf.getByRole("link", { name, exact: true })).toBeVisible();
}

test("a wrong move is named and taken back, and any winning line solves", async ({ page }) => {
  await openApp(page, {}, `./#/puzzle/${KING_FIRST}`);
  await expect(banner(page)).toContainText("The win takes 2 bouts");
  await expectAccessible(page);

  await play(page, "AS");
  await expect(banner(page)).toContainText("draw at best");
  await expect.poll(() => onTable(page)).toBe("AS 8D");
  await expect(page.locator("[data-playable]")).toHaveCount(0);
  await expectAccessible(page);
  await press(page, "Try again");
  await expect.poll(() => cardsInHand(page)).toHaveLength(3);

  await page.locator("[data-chip]").click();
  await press(page, "Play on");
  await expect(banner(page)).toContainText("Play on to see why");
  await press(page, "Try again");

  // The solution leads the spade after the king. The club wins as well.
  await play(page, "KD");
  await expect(banner(page)).toContainText("still winning");
  await play(page, "AC", "AS");
  await expect(page.getByTestId("solved")).toHaveText("Puzzle solved!");
  await expectAccessible(page);
  await press(page, "Next puzzle");
  await expect(banner(page)).toContainText("Find the only move");
  expect(page.url()).not.toContain(KING_FIRST);
  await expectMarks(page, "Puzzle 34: solved", "Puzzle 35: not tried");
  await expectAccessible(page);

  await visit(page, "puzzle/nothing");
  await expect(page.getByRole("alert")).toContainText("There is no puzzle at this address");
  await press(page, "All puzzles");
  await expect(page.getByTestId("daily")).toBeVisible();
});

test("the solution is shown move by move, and counts only when repeated", async ({ page }) => {
  await openApp(page, {}, `./#/puzzle/${ACE_FIRST}`);
  await press(page, "Show the solution");
  await expect(banner(page)).toContainText("Beat the jack of hearts with the ace of clubs");
  await expect(handCard(page, "AC")).toHaveAttribute("data-hint");
  await expectAccessible(page);

  await play(page, "9C");
  await expect(banner(page)).toContainText("That move");
  await press(page, "Try again");
  await play(page, "AC");
  await expect(handCard(page, "9C")).toHaveAttribute("data-hint");
  await press(page, "Make the move");
  await expect(page.getByRole("button", { name: "Try it yourself" })).toBeVisible();
  await expectMarks(page, "Puzzle 1: tried");

  await page.getByRole("link", { name: "Solve: Easy" }).click();
  await play(page, "AC", "9C");
  await expect(page.getByTestId("solved")).toHaveText("Puzzle solved!");
  await expectMarks(page, "Puzzle 1: solved");
});

test.describe("in Moscow", () => {
  test.use({ timezoneId: "Europe/Moscow" });

  test("the streak follows the local date, in every tab, and travels in the profile", async ({
    page,
    context,
  }) => {
    const turnClock = async (time: string) => {
      await context.clock.setFixedTime(new Date(`${time}+03:00`));
      for (const tab of context.pages())
        await tab.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
    };
    await turnClock("2026-03-09T23:59");
    const said = (await importFile(page, PROGRESS)).getByRole("status");
    await expect(said).toHaveText("Imported 5 solved puzzles.");
    await expectMarks(page, "Puzzle 1: solved at the first try", "Puzzle 2: solved");
    const daily = page.getByTestId("daily").getByRole("link");
    await expect(daily).toHaveText("Play it again");
    await expect(streak(page)).toHaveText("3");

    // In London it is still the ninth.
    await turnClock("2026-03-10T00:01");
    await expect(daily).toHaveAttribute("href", `#/puzzle/${KING_FIRST}`);
    await expect(daily).toHaveText("Solve today’s puzzle");
    const other = await context.newPage();
    await openApp(other);
    await expect(streak(other)).toHaveText("3");

    await daily.click();
    await play(page, "KD");
    await turnClock("2026-03-11T00:01");
    await play(page, "AS", "AC");
    await expect(page.getByTestId("solved")).toHaveText("Solved at the first try!");
    await expect(page.getByTestId("result")).toContainText("4 days in a row");
    await expect(streak(other)).toHaveText("4");
    await other.reload();
    await expect(streak(other)).toHaveText("4");
    await other.close();

    const file = await exported(page);
    const { milestones } = JSON.parse(file);
    expect(milestones).toMatchObject(JSON.parse(PROGRESS).milestones);
    expect(Object.keys(milestones.puzzle_days)).toContain("2026-03-10+03:00");
    for (const again of [PROGRESS, file]) {
      await visit(page, "puzzles");
      await expect(streak(page)).toHaveText("4");
      await expect((await importFile(page, again)).getByRole("status")).toContainText(
        "nothing newer",
      );
      expect(JSON.parse(await exported(page))).toEqual(JSON.parse(file));
    }

    await visit(page, "puzzles");
    await turnClock("2026-03-12T00:01");
    await expect(streak(page)).toHaveText("0");
    await expect(page.getByTestId("daily")).toContainText("Best: 4");
  });
});

test.describe("with the server stopped", () => {
  test.use({
    serviceWorkers: "allow",
    expectedErrors: /ERR_CONNECTION_REFUSED/,
    viewport: { width: 360, height: 640 },
  });

  test("a puzzle is solved on a small phone, in Russian", async ({ page }, info) => {
    const server = await startServer(info.outputPath("data"));
    try {
      await openApp(page, { language: "ru" }, server.url);
      await expect(page.getByTestId("offline-ready")).toBeVisible();
    } finally {
      await server.stop();
    }
    await page.reload();
    await page.getByTestId("puzzles").click();
    await page.getByRole("link", { name: "Решать: Лёгкая" }).click();
    await page.getByTestId("take").click();
    await expect(banner(page)).toContainText("Этот ход");
    expect(await outOfBounds(page)).toEqual([]);
    await press(page, "Ещё раз");
    await expect.poll(() => onTable(page)).toBe("JH");
    await expect.poll(() => coveredCards(page)).toEqual([]);
    await play(page, "AC", "9C");
    await expect(page.getByTestId("solved")).toHaveText("Задача решена!");
  });
});

test.describe(() => {
  test.use({ expectedErrors: /Failed to (load|fetch)/ });

  test("the puzzles start Python again after its download has failed", async ({
    page,
    context,
  }) => {
    await context.route("**/*.wasm", (route) => route.abort());
    const failed = page.waitForEvent("console", (line) => line.text().startsWith("Python failed"));
    await openApp(page);
    await failed;
    await context.unroute("**/*.wasm");
    await visit(page, "puzzles");
    await expect(page.getByText("Daily puzzle")).toBeVisible();
  });
});
