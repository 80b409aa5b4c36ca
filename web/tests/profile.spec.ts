import type { Page } from "@playwright/test";
import { expect, expectAccessible, openApp, savedGame, saveOf, test } from "./support/app.ts";
import {
  expectGamesPlayed,
  exported,
  FIXTURE,
  FIXTURE_2,
  importFile,
  ONE_TAP_FROM_A_WIN,
  openWithProfile,
  visit,
  winAGame,
} from "./support/profile.ts";

declare global {
  var storageIsFull: boolean;
  var askedToPersist: boolean;
  var arrive: () => Promise<void>;
}

const finishedSave = () => ({
  ...saveOf({ ...ONE_TAP_FROM_A_WIN, moves: ["attack 7H", "take"] }),
  finished: Date.now(),
});

/** A full disk fails the profile's transaction after some of its writes have been made. */
async function fillStorage(page: Page): Promise<void> {
  await page.evaluate(() => {
    globalThis.storageIsFull = true;
    const { put } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.put = function (...args) {
      const request = put.apply(this, args);
      if (storageIsFull && args[1] === "career")
        request.addEventListener("success", () => this.transaction.abort());
      return request;
    };
  });
}

test("a result is counted once, with one report, across two tabs and a crash", async ({
  page,
  context,
}) => {
  // Each tab has read the career before either may store the game.
  let waiting = 2;
  let release = () => {};
  const both = new Promise<void>((resolve) => (release = resolve));
  await context.exposeFunction("arrive", () => (--waiting > 0 ? both : release()));
  await context.addInitScript(() => {
    if (location.protocol === "about:") return;
    navigator.storage.persist = async () => (globalThis.askedToPersist = true);
    const { postMessage } = Worker.prototype;
    Worker.prototype.postMessage = async function (message) {
      if (message.command === "profile.record") await arrive();
      postMessage.call(this, message);
    };
  });
  const save = finishedSave();
  await expectGamesPlayed(page, 0);
  await savedGame(page, save);
  const other = await context.newPage();
  const tabs = [page, other];
  await Promise.all(tabs.map((tab) => visit(tab, "game")));
  const report = await page.getByTestId("report").innerText();
  expect(report).toContain("Game played");
  await expect(other.getByTestId("report")).toHaveText(report, { useInnerText: true });
  const asked = await Promise.all(tabs.map((tab) => tab.evaluate(() => globalThis.askedToPersist)));
  expect(asked).toContain(true);
  await expectGamesPlayed(other, 1);

  // A crash between counting the game and clearing its save leaves the save behind.
  await expectGamesPlayed(page, 1);
  await savedGame(page, save);
  await page.reload();
  await visit(page, "game");
  await expect(page.getByTestId("report")).toHaveText(report, { useInnerText: true });
  await expectGamesPlayed(page, 1);

  await winAGame(page);
  await expect(other.getByTestId("games-played")).toHaveText("2");
});

test("with storage full, games count in memory and are stored once there is room", async ({
  page,
}) => {
  await winAGame(page);
  await fillStorage(page);
  await winAGame(page);
  await expect(page.getByText("storage is full or switched off")).toBeVisible();
  await expect(page.getByTestId("streak")).toHaveText("2");
  await visit(page, "history");
  await expect(page.getByTestId("history-game")).toHaveCount(2);
  expect(JSON.parse(await exported(page)).games).toHaveLength(2);

  await page.evaluate(() => (storageIsFull = false));
  await winAGame(page);
  await page.evaluate(() => (storageIsFull = true));
  await expect((await importFile(page, FIXTURE)).getByRole("alert")).toContainText(
    "storage is full",
  );
  await page.reload();
  await expectGamesPlayed(page, 3);
  expect(JSON.parse(await exported(page)).games).toHaveLength(3);
});

test("with no storage at all, the player is told and the career goes on", async ({ page }) => {
  await page.addInitScript(() => Object.defineProperty(window, "indexedDB", { value: undefined }));
  await openApp(page);
  await page.getByTestId("play").click();
  await expect(page.getByText("storage is full or switched off")).toBeVisible();
  await page.getByTestId("leave").click();
  await page.getByRole("button", { name: "Give up" }).click();
  await page.getByRole("button", { name: "Give up" }).click();
  await expect(page.getByTestId("report")).toContainText("Game abandoned");
  await expectGamesPlayed(page, 1);
  expect(JSON.parse(await exported(page)).games).toHaveLength(1);
  await visit(page, "history");
  await page.getByTestId("history-game").click();
  await expect(page.getByTestId("replay-position")).toBeVisible();
});

test("import merges, twice changes nothing, and a bad file changes nothing", async ({ page }) => {
  await openApp(page, { avatar: "bear" });
  await winAGame(page);
  const panel = await importFile(page, FIXTURE);
  await expect(panel.getByRole("status")).toHaveText(
    "Imported 6 new games. Imported the table picture. Changed in the settings: “Name”, “Table”, and “Back”.",
  );
  const merged = await exported(page);
  const file = JSON.parse(merged);
  expect(file.games).toEqual(expect.arrayContaining(JSON.parse(FIXTURE).games));
  expect(file).toMatchObject({
    games: { length: 7 },
    settings: { name: "Маша", avatar: "bear", table: "picture" },
    picture: { type: "image/jpeg" },
    milestones: { ranks: { sergeant: expect.any(Number) } },
  });

  const resaved = `\ufeff${JSON.stringify(file, null, 4).replaceAll("\n", "\r\n")}`;
  await importFile(page, Buffer.from(resaved, "utf16le"));
  await expect(panel.getByRole("status")).toContainText("Nothing has changed");

  const [first] = file.games;
  const good = { ...first, id: "new" };
  const edited = (changes: object) => JSON.stringify({ ...file, games: [good], ...changes });
  for (const [cause, content] of Object.entries({
    "cut short": merged.slice(0, 4000),
    "not a Durak profile": JSON.stringify(first),
    "newer version": edited({ format: 3 }),
    "fault is in game 2": edited({ games: [good, { ...first, moves: ["take"] }] }),
    "picture cannot be opened": edited({ picture: { type: "image/png", base64: "AAAA" } }),
  })) {
    await importFile(page, content);
    await expect(panel.getByRole("alert")).toContainText(cause);
  }
  await expectAccessible(page);
  await page.getByTestId("import-profile").evaluate((input: HTMLInputElement) => {
    const picked = new DataTransfer();
    picked.items.add(new File(Array(129).fill(new Blob([new Uint8Array(2 ** 20)])), "huge.json"));
    input.files = picked.files;
    input.dispatchEvent(new Event("change", { bubbles: true }));
  });
  await expect(panel.getByRole("alert")).toContainText("the limit is 128 MB");
  expect(await exported(page)).toBe(merged);
});

test("a file carries the unfinished game and the rules, and undoes no later choice", async ({
  page,
}) => {
  const { unfinished, setup } = JSON.parse(FIXTURE_2);
  const panel = await importFile(page, FIXTURE_2);
  await expect(panel.getByRole("status")).toContainText(
    /unfinished game.*rules and level.*picture/,
  );
  const file = await exported(page);
  expect(JSON.parse(file)).toMatchObject({ format: 2, unfinished, setup });

  await page.getByRole("button", { name: "Remove the picture" }).click();
  await page.getByRole("textbox", { name: "Name" }).fill("");
  await page.reload();
  await importFile(page, file);
  await expect(panel.getByRole("status")).toContainText("Nothing has changed");
  const kept = { picture: null, settings: { name: "", table: "green" } };
  expect(JSON.parse(await exported(page))).toMatchObject(kept);

  await visit(page, "");
  await page.getByTestId("play").click();
  await expect(page).toHaveURL(new RegExp(unfinished.id));
});

test("a summary of another version is counted anew, and the rank stays", async ({ page }) => {
  await openWithProfile(page);
  await page.evaluate(async () => {
    const done = <T>(request: IDBRequest<T>) =>
      new Promise<T>((resolve) => (request.onsuccess = () => resolve(request.result)));
    const database = await done(indexedDB.open("durak"));
    const values = database.transaction("values", "readwrite").objectStore("values");
    const career = await done(values.get("career"));
    await done(values.put({ ...career, summary: { version: 0 } }, "career"));
    database.close();
  });
  await page.reload();
  await expectGamesPlayed(page, 6);
  await visit(page, "career");
  await expect(page.getByTestId("rank")).toHaveText("Sergeant");
});
