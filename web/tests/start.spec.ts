/** What shows before Python has started, and what becomes of the caches that allow it. */

import type { BrowserContext, Page } from "@playwright/test";
import { cardsInHand, expect, handCard, openApp, openScene, savedGame } from "./support/app.ts";
import { meteredLine } from "./support/meter.ts";
import { arrive, test } from "./support/online.ts";

const STORES = ["python", "frame", "deal"];

/** Which of the cache's stores hold a value. With `damage`, one byte of each is then changed. */
function cachedValues(page: Page, damage = false): Promise<string[]> {
  return page.evaluate(
    async ({ stores, damage }) => {
      const done = <T>(request: IDBRequest<T>) =>
        new Promise<T>((resolve) => (request.onsuccess = () => resolve(request.result)));
      const database = await done(indexedDB.open("durak-cache"));
      const open = (name: string) => database.transaction(name, "readwrite").objectStore(name);
      const held = [];
      for (const name of stores) {
        if (await done(open(name).count())) held.push(name);
        if (!damage) continue;
        const entry = await done(open(name).get("value"));
        entry.bytes[entry.bytes.length >> 1] ^= 1;
        await done(open(name).put(entry, "value"));
      }
      database.close();
      return held;
    },
    { stores: STORES, damage },
  );
}

/** Python cannot start until the returned function is called. */
async function holdPython(context: BrowserContext): Promise<() => void> {
  let release = () => {};
  const released = new Promise<void>((resolve) => (release = resolve));
  await context.route("**/*.asm.wasm", (route) => released.then(() => route.continue()));
  return release;
}

test("cards show before Python, a tap waits for it, and damage costs only time", async ({
  page,
  context,
}) => {
  const warnings: string[] = [];
  context.on("console", (line) => line.text().includes("Python") && warnings.push(line.text()));
  const hands = [
    ["6S", "7D", "KC"],
    ["7S", "8D", "9C"],
  ];
  await openScene(page, { hands, trump: "H" });
  await expect.poll(() => cachedValues(page)).toEqual(STORES);

  const release = await holdPython(context);
  await page.reload();
  await handCard(page, "6S").click();
  await expect(handCard(page, "6S")).toBeHidden();
  expect((await savedGame(page)).moves).toEqual([]);
  release();
  await expect(handCard(page, "7D")).toHaveAttribute("data-playable");
  expect((await savedGame(page)).moves).toEqual(["attack 6S", "beat 6S 7S"]);

  await cachedValues(page, true);
  await page.reload();
  await page.getByTestId("done").click();
  await expect.poll(async () => (await savedGame(page)).moves).toContain("done");
  expect(warnings).toEqual([]);
});

test("Play deals before Python, and nothing is a game until then", async ({ page, context }) => {
  await openApp(page);
  await expect.poll(() => page.evaluate(() => indexedDB.databases())).toHaveLength(2);
  await expect.poll(() => cachedValues(page)).toEqual(["python", "deal"]);
  expect(await savedGame(page)).toBeUndefined();

  const release = await holdPython(context);
  await page.reload();
  await expect(page.getByTestId("play")).toContainText("Play");
  await page.getByTestId("play").click();
  await expect.poll(() => cardsInHand(page)).toHaveLength(6);
  expect(await savedGame(page)).toMatchObject({ moves: [] });
  expect(await cachedValues(page)).not.toContain("deal");
  release();
  await expect.poll(() => cachedValues(page)).toEqual(STORES);
});

test.describe(() => {
  test.use({ serviceWorkers: "allow" });

  test("a friend plays within 1 MB of a table's link, and the rest then arrives", async ({
    page,
    server,
    puppet,
  }) => {
    const host = await puppet("Olga");
    const code = await host.host();
    const line = await meteredLine(server.url);
    const beforePython = page.waitForEvent("worker").then(async () => ({
      bytes: line.bytes(),
      cards: (await cardsInHand(page)).length,
    }));
    await arrive(page, "Boris", `${line.url}#/table/${code}`);
    const { bytes, cards } = await beforePython;
    expect(cards).toBe(6);
    expect(bytes).toBeLessThan(1e6);

    await page.waitForFunction(() => navigator.serviceWorker.controller);
    expect(line.bytes(), "the first download").toBeLessThan(5.3e6);
    await page.close();
    line.close();
  });
});
