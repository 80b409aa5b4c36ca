import type { Page } from "@playwright/test";
import {
  cardsInHand,
  expect,
  expectAccessible,
  handCard,
  openApp,
  savedGame,
  saveOf,
  test,
} from "./support/app.ts";
import { cards, centreOf, SEVENS } from "./support/table.ts";

declare global {
  /** Each card that has been in the page, and whose hand was open at the time. */
  var sightings: Set<string>;
}

const HANDS = { Anya: cards("6S QD KD"), Borya: cards("7S JC AC") };
const NAMES = { QD: "queen of diamonds", KD: "king of diamonds", JC: "jack of clubs" };

const lift = (page: Page) => page.getByTestId("lift").click();
const awaited = (page: Page) => page.getByTestId("awaited");

/** Anya leads, beside a solo game that the owner has not finished. */
async function openTable(page: Page): Promise<void> {
  await openApp(page, { animations: "full" });
  await savedGame(page, saveOf(SEVENS));
  const family = { format: 1, skip: false, next_leader: "left", watched: [0, 0], resting: [] };
  const game = {
    ...saveOf({ hands: Object.values(HANDS), trump: "H" }),
    players: Object.keys(HANDS).map((name) => ({ name, avatar: "fox", bot: null })),
    family,
    bot_seed: 1,
  };
  await page.evaluate(async (game) => {
    const request = indexedDB.open("durak");
    await new Promise((opened) => (request.onsuccess = opened));
    const writing = request.result.transaction("values", "readwrite");
    writing.objectStore("values").put(game, `family/${game.id}`);
    await new Promise((done) => (writing.oncomplete = done));
    request.result.close();
    location.hash = `#/family/${game.id}`;
  }, game);
  await expect(awaited(page)).toHaveText("Anya");
}

/** Look for the cards that nobody plays after every change of the page, in markup and in words. */
function watchSecrets(names: Record<string, string>): void {
  globalThis.sightings = new Set();
  new MutationObserver(() => {
    const page = document.documentElement.outerHTML.toLowerCase();
    const near = document.querySelector("[data-testid=table] [data-seat] bdi")?.textContent;
    const viewer = document.querySelector("[data-testid=curtain]") ? "curtain" : near;
    for (const [card, name] of Object.entries(names)) {
      const isThere = page.includes(`"${card.toLowerCase()}"`) || page.includes(name);
      if (isThere) sightings.add(`${viewer} ${card}`);
    }
  }).observe(document, { subtree: true, childList: true, attributes: true, characterData: true });
}

test("a hand is in the page only for its owner, and only while the curtain is up", async ({
  page,
}) => {
  await page.addInitScript(watchSecrets, NAMES);
  await openTable(page);
  await expectAccessible(page);
  await lift(page);
  await expect.poll(async () => (await cardsInHand(page)).sort()).toEqual(HANDS.Anya.toSorted());

  for (const event of ["blur", "pagehide", "visibilitychange"]) {
    const cardsLeft = await page.evaluate((name) => {
      Object.defineProperty(document, "hidden", { value: true, configurable: true });
      (name === "visibilitychange" ? document : window).dispatchEvent(new Event(name));
      Reflect.deleteProperty(document, "hidden");
      return document.querySelectorAll("[data-card]").length;
    }, event);
    expect(cardsLeft).toBe(0);
    await lift(page);
    await expect(handCard(page, "6S")).toBeVisible();
  }

  await handCard(page, "6S").click();
  await expect(awaited(page)).toHaveText("Borya");
  await expect(page.getByTestId("news")).toContainText("Anya leads");
  await lift(page);
  await handCard(page, "7S").click();
  await lift(page);
  await page.getByTestId("done").click();
  await expect(page.getByTestId("news")).toContainText("Beaten off");
  await lift(page);
  await expect(handCard(page, "JC")).toBeVisible();
  const seen = () => page.evaluate(() => [...sightings].sort());
  expect(await seen()).toEqual(["Anya KD", "Anya QD", "Borya JC"]);

  await page.reload();
  await expect(awaited(page)).toHaveText("Borya");
  expect(await seen()).toEqual([]);
  // A replay opens every hand, so a game that is still going on has none.
  await page.evaluate(() => (location.hash = location.hash.replace("family", "replay")));
  await expect(page.getByRole("alert")).toBeVisible();
  expect(await seen()).toEqual([]);
});

test("a double tap does not lift the next person's curtain", async ({ page }) => {
  await openTable(page);
  await lift(page);
  await handCard(page, "6S").click();
  await expect(awaited(page)).toHaveText("Borya");
  await lift(page);
  const take = page.getByTestId("take");
  await expect(take).toBeVisible();
  const [x, y] = await centreOf(take);
  // The second tap comes the moment that the curtain is there, however slow the machine is.
  const tapped = page.evaluate(
    ([clientX, clientY]) =>
      new Promise<void>((done) => {
        new MutationObserver((_, observer) => {
          const button = document.querySelector("[data-testid=lift]");
          if (!button) return;
          observer.disconnect();
          for (const name of ["pointerdown", "pointerup", "click"]) {
            const press = { bubbles: true, cancelable: true, detail: 1, clientX, clientY };
            button.dispatchEvent(new PointerEvent(name, press));
          }
          done();
        }).observe(document, { subtree: true, childList: true });
      }),
    [x, y],
  );
  await take.click();
  await tapped;
  await page.keyboard.press("Enter");
  await expect(page.getByTestId("lift")).not.toHaveAttribute("aria-disabled", "true");
  await expect(awaited(page)).toHaveText("Anya");
  await expect(page.getByTestId("hand")).toHaveCount(0);
});

test("an evening keeps its score and its games, and leaves the owner's alone", async ({
  page,
  browser,
}) => {
  await openApp(page, { name: "Anya" });
  const solo = await savedGame(page, saveOf(SEVENS));
  await page.getByTestId("family").click();
  await page.getByLabel("Name in seat 2").fill("anya");
  await expect(page.getByTestId("deal")).toBeDisabled();
  await page.getByLabel("Name in seat 2").fill("Borya");
  await expectAccessible(page);
  await page.getByTestId("deal").click();

  const loser = await awaited(page).innerText();
  await lift(page);
  await page.getByTestId("leave").click();
  await page.getByRole("button", { name: "Give up" }).click();
  await page.getByRole("button", { name: "Give up" }).click();
  await expect(page.getByTestId("result")).toContainText(loser);
  await page.getByTestId("rematch").dblclick();
  await expect(awaited(page)).not.toHaveText(loser);
  await page.reload();
  await lift(page);
  await expect(page.getByTestId("tally")).toHaveCount(1);

  await page.evaluate(() => (location.hash = "#/settings"));
  const downloading = page.waitForEvent("download");
  await page.getByTestId("export-profile").click();
  const file = await (await downloading).path();
  expect(await savedGame(page)).toEqual(solo);
  await expect(page.getByTestId("profile-transfer")).toContainText("Exported with 0 games");

  const other = await browser.newPage();
  await openApp(other, {}, page.url());
  await other.getByTestId("import-profile").setInputFiles(file);
  await expect(other.getByTestId("profile-transfer")).toContainText("2 games played on one device");
  await other.evaluate(() => (location.hash = "#/evenings"));
  await other.getByRole("link", { name: `Durak: ${loser}` }).click();
  await expect(other.getByTestId("hand").locator("[data-card]")).toHaveCount(6);
  await other.goBack();
  await other.getByTestId("family-game").getByLabel("Review").click();
  await expect(other.getByRole("option", { name: /Borya/ })).toBeAttached();
  await other.close();
});
