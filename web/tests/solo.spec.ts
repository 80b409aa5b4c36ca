import { readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import {
  cardsInHand,
  expect,
  expectAccessible,
  handCard,
  openApp,
  openScene,
  preset,
  savedGame,
  test,
  type Scene,
} from "./support/app.ts";
import { watchWorkers } from "./support/python.ts";

const SAVE_1 = JSON.parse(
  readFileSync(new URL("../../tests/fixtures/saved-game-1.json", import.meta.url), "utf8"),
);
const DUEL: Scene = {
  hands: [
    ["6S", "7D", "KC"],
    ["7S", "8D", "9C"],
  ],
  trump: "H",
};

const button = (page: Page, name: string) => page.getByRole("button", { name, exact: true });
const moves = async (page: Page) => (await savedGame(page)).moves;

async function gamesPlayed(page: Page): Promise<string> {
  await page.evaluate(() => (location.hash = "#/stats"));
  return page.getByTestId("games-played").innerText();
}

test("set-up allows only possible games, and Play uses the last rules", async ({ page }) => {
  await openApp(page, { name: "Александрина" });
  await expectAccessible(page);
  await page.getByTestId("setup").click();
  const opponents = page.getByRole("group", { name: "Opponents" });
  const teams = page.getByRole("switch", { name: "Teams" });
  await expect(teams).toBeHidden();
  await opponents.getByLabel("3").check();
  await page.getByTestId("house-rules").click();
  await page.getByLabel("Neighbours").check();
  await teams.check();
  await expect(opponents).toContainText("2 against 2: everyone has a partner");
  await expect(page.getByLabel("Everyone")).toBeChecked();
  await expect(page.getByLabel("Neighbours")).toBeDisabled();

  await opponents.getByLabel("6").check();
  await expect(page.getByText("Switched to 52 cards")).toBeVisible();
  await expect(page.getByLabel("36 cards")).toBeDisabled();
  await expect(teams).toBeHidden();
  await page.getByLabel("Passing").check();
  await page.getByLabel("Novice").check();
  await page.getByRole("switch", { name: "Six cards at most" }).uncheck();
  await expectAccessible(page);
  await page.getByTestId("deal").click();
  await expect(page.getByTestId("hand")).toBeVisible();
  const name = page.locator("[data-seat='0'] bdi");
  await expect(name).toHaveText("Александрина");
  expect(await name.evaluate((label) => label.scrollWidth - label.clientWidth)).toBe(0);

  const rules = { variant: "perevodnoy", players: 7, deck: 52, limit_six: false, teams: false };
  const first = await savedGame(page);
  expect(first.rules).toMatchObject(rules);
  await page.getByTestId("leave").click();
  await expectAccessible(page);
  await button(page, "Give up").click();
  await button(page, "Give up").click();
  await button(page, "Home").click();
  await expect(page.getByTestId("play")).toContainText(
    "Passing · 7 players · 52 cards · no limit of six · Novice",
  );
  await page.getByTestId("play").click();
  await expect(page.getByTestId("hand")).toBeVisible();
  expect(await savedGame(page)).toMatchObject({
    rules,
    id: expect.not.stringMatching(`${first.id}`),
  });
});

test("stored formats open: a set-up and a saved game of format 1", async ({ page }) => {
  await preset(page, "setup", { rules: { players: 4, teams: true }, level: "novice" });
  await openApp(page, { name: "Аня" });
  await expect(page.getByTestId("play")).toContainText("Classic · 2 against 2 · Novice");
  await savedGame(page, SAVE_1);
  await page.getByTestId("play").click();
  await expect(page.getByTestId("take")).toBeEnabled();
  expect(await savedGame(page)).toEqual(SAVE_1);
});

test("a closed tab resumes in mid-bout, and a second tab cannot undo the first", async ({
  page,
  context,
}) => {
  await openScene(page, DUEL);
  await handCard(page, "6S").click();
  await expect(handCard(page, "7D")).toHaveAttribute("data-playable");
  const hand = await cardsInHand(page);
  await page.close();

  const [one, two] = [await context.newPage(), await context.newPage()];
  for (const tab of [one, two]) {
    await tab.goto("./");
    await expect(tab.getByTestId("play")).toContainText("Continue");
    await tab.getByTestId("play").click();
    await expect(tab.locator('[data-card="7S"]')).toBeVisible();
    expect(await cardsInHand(tab)).toEqual(hand);
  }
  await one.getByTestId("done").click();
  await expect.poll(() => moves(one)).toContain("done");
  await handCard(two, "7D").click();
  await expect(two.getByText("went on in another tab")).toBeVisible();
  expect(await moves(two)).not.toContain("attack 7D");
});

test("the loser's left-hand neighbour leads the rematch", async ({ page }) => {
  await openScene(page, { hands: [["6S"], ["7C", "8C"], ["6D"]], trump: "H" });
  await handCard(page, "6S").click();
  await expect(page.getByTestId("result")).toContainText("Olga");
  await page.getByTestId("rematch").dblclick();
  await expect(page.getByTestId("result")).toBeHidden();
  expect(await savedGame(page)).toMatchObject({ first: 2, rules: { players: 3 } });
  expect(await gamesPlayed(page)).toBe("1");
});

test("a reload shows the result again, and no game is dealt unasked", async ({ page }) => {
  await openScene(page, { hands: [["6S"], ["7C", "8C"]], trump: "H" });
  await handCard(page, "6S").click();
  const report = await page.getByTestId("report").innerText();
  await page.reload();
  await expect(page.getByTestId("report")).toHaveText(report, { useInnerText: true });
  await page.goBack();
  await page.goForward();
  await expect(page.getByTestId("result")).toContainText("Olga");
  expect(await savedGame(page)).toBeUndefined();
  expect(await gamesPlayed(page)).toBe("1");

  await page.evaluate(() => (location.hash = "#/game/from-another-device"));
  await expect(page.getByTestId("play")).toContainText("Play");
  expect(await savedGame(page)).toBeUndefined();
  await page.goBack();
  await page.goBack();
  await page.getByTestId("rematch").click();
  await expect.poll(() => savedGame(page)).toMatchObject({ rules: { players: 2 } });
});

test("abandoning is a loss after a confirmation, and leaving is not", async ({ page }) => {
  await openScene(page, DUEL);
  const { id } = await savedGame(page);
  await page.goBack();
  await page.getByTestId("setup").click();
  await page.getByTestId("deal").click();
  await button(page, "Cancel").click();
  expect((await savedGame(page)).id).toBe(id);

  await page.getByTestId("deal").click();
  await button(page, "Give up and deal").click();
  await expect(page.getByTestId("hand")).toBeVisible();
  expect((await savedGame(page)).id).not.toBe(id);
  expect(await gamesPlayed(page)).toBe("1");
});

test("undo asks first, takes the move back and marks the game", async ({ page }) => {
  await openScene(page, DUEL, { undo: true });
  await expect(button(page, "Undo")).toBeDisabled();
  await handCard(page, "6S").click();
  await expect(page.getByTestId("done")).toBeEnabled();
  await button(page, "Undo").click();
  await page.getByRole("dialog").getByRole("button", { name: "Undo" }).click();
  await expect(handCard(page, "6S")).toBeVisible();
  expect(await savedGame(page)).toMatchObject({ moves: [], assisted: true });
});

test("a worker that dies leaves a message, a retry and the game", async ({ page }) => {
  await watchWorkers(page);
  await openScene(page, DUEL);
  await page.evaluate(() => {
    const [worker] = workers;
    worker.postMessage = ({ command }) => {
      if (command === "solo.play") worker.dispatchEvent(new ErrorEvent("error"));
    };
  });
  await handCard(page, "6S").click();
  await expect(page.getByRole("alert").filter({ hasText: "is saved" })).toBeVisible();
  await button(page, "Try again").click();
  await handCard(page, "6S").click();
  await expect.poll(() => moves(page)).toEqual(["attack 6S", "beat 6S 7S"]);
});

test.describe(() => {
  test.use({ expectedErrors: /Failed to (load|fetch)/ });

  test("the download shows progress, and can be tried again when it fails", async ({
    page,
    context,
  }) => {
    let cut = () => {};
    const held = new Promise<void>((resolve) => (cut = resolve));
    await context.route("**/*.asm.wasm", (route) => held.then(() => route.abort()));
    await openApp(page);
    await page.getByTestId("play").click();
    await expect(page.getByText(/Loading the game: [1-9]\d?%/)).toBeVisible();
    cut();
    await expect(button(page, "Try again")).toBeVisible();
    await context.unrouteAll();
    await button(page, "Try again").click();
    await expect(page.getByTestId("hand")).toBeVisible();
  });
});

test("a saved game that cannot be opened is handed over, not dropped", async ({ page }) => {
  await openApp(page);
  await savedGame(page, { ...SAVE_1, format: 99 });
  await page.getByTestId("play").click();
  await expect(page.getByText("newer version")).toBeVisible();
  const downloaded = page.waitForEvent("download");
  await button(page, "Save it as a file and deal again").click();
  expect(JSON.parse(readFileSync(await (await downloaded).path(), "utf8")).id).toBe(SAVE_1.id);
  await expect(page.getByTestId("hand")).toBeVisible();
});
