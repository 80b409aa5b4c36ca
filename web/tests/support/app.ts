/** What every browser test uses: a page that must stay quiet, and ways to set up and play. */

import AxeBuilder from "@axe-core/playwright";
import { test as base, expect, type BrowserContext, type Page } from "@playwright/test";
import type { Rules } from "../../src/game/boundary.ts";
import type { Settings } from "../../src/settings/schema.ts";

export { expect };

/** A test fails if its page throws, logs an error, or asks another host for anything. */
export const test = base.extend<{ expectedErrors: RegExp | null; quiet: undefined }>({
  expectedErrors: [null, { option: true }],
  quiet: [
    async ({ context, expectedErrors }, use) => {
      const faults = watchForFaults(context);
      await use(undefined);
      expect(faults.filter((fault) => !expectedErrors?.test(fault))).toEqual([]);
    },
    { auto: true },
  ],
});

export function watchForFaults(context: BrowserContext): string[] {
  const faults: string[] = [];
  context.on("weberror", (error) => faults.push(String(error.error())));
  context.on("console", (line) => line.type() === "error" && faults.push(line.text()));
  context.on("request", (request) => {
    const { protocol, hostname } = new URL(request.url());
    const local = hostname === "127.0.0.1" || hostname.endsWith("localhost");
    if (protocol.startsWith("http") && !local) faults.push(`Asked for ${request.url()}`);
  });
  return faults;
}

export const QUICK: Partial<Settings> = { speed: "fast", animations: "off", sound: false };

/** Store a value before the app's first start. What the app stores later survives a reload. */
export async function preset(page: Page, name: string, value: object): Promise<void> {
  await page.addInitScript(
    ({ key, json }) => {
      if (location.protocol !== "about:") localStorage[key] ??= json;
    },
    { key: `durak.${name}`, json: JSON.stringify({ format: 1, ...value }) },
  );
}

export async function openApp(page: Page, settings: Partial<Settings> = {}, address = "./") {
  await preset(page, "settings", { ...QUICK, ...settings });
  await page.goto(address);
}

export interface Scene {
  rules?: Partial<Rules>;
  /** The player's hand comes first. */
  hands: string[][];
  stock?: string[];
  trump: string;
  attacker?: number;
  moves?: string[];
  /** The opponents' level. `greedy` is the default because it is easy to foresee. */
  bot?: string;
}

const FACES = ["olga", "boris", "vera", "ivan", "nina", "pavel"];

export function saveOf({ rules, moves = [], bot = "greedy", ...position }: Scene) {
  const bots = position.hands.slice(1).map((_, i) => ({ name: "", avatar: FACES[i], bot }));
  return {
    format: 1,
    id: crypto.randomUUID(),
    rules: { players: position.hands.length, ...rules },
    position,
    moves,
    players: [{ name: "", avatar: "fox", bot: null }, ...bots],
    started: Date.now(),
  };
}

/** Read or write the saved game of an app that has shown its home screen. */
export function savedGame(page: Page, replacement?: object): Promise<Record<string, unknown>> {
  return page.evaluate(async (save) => {
    const done = <T>(request: IDBRequest<T>) =>
      new Promise<T>((resolve) => (request.onsuccess = () => resolve(request.result)));
    const exists = async () => (await indexedDB.databases()).some(({ name }) => name === "durak");
    while (!(await exists())) await new Promise(requestAnimationFrame);
    const database = await done(indexedDB.open("durak"));
    const values = database.transaction("values", "readwrite").objectStore("values");
    if (save) values.put(save, "game");
    const stored = await done(values.get("game"));
    database.close();
    return stored;
  }, replacement);
}

/** Go home and continue a game from a set position. Python keeps running, so this is quick. */
export async function openScene(page: Page, scene: Scene, settings?: Partial<Settings>) {
  if (page.url() === "about:blank") await openApp(page, settings);
  else await page.evaluate(() => (location.hash = "#/"));
  await expect(page.getByTestId("play")).toBeVisible();
  await savedGame(page, saveOf(scene));
  await page.getByTestId("play").click();
  await expect(page.getByTestId("hand")).toBeAttached();
}

export const handCard = (page: Page, card: string) =>
  page.getByTestId("hand").locator(`[data-card="${card}"]`);

export const cardsInHand = (page: Page) =>
  page
    .getByTestId("hand")
    .locator("[data-card]")
    .evaluateAll((cards) => cards.map((card) => card.getAttribute("data-card")));

/** Make one tap that the table offers, if it offers any just now. */
export async function tapSomething(page: Page): Promise<void> {
  const offers = [
    page.locator("[data-target]"),
    page.getByTestId("hand").locator("[data-playable]"),
    page.locator("[data-testid=take]:enabled, [data-testid=done]:enabled"),
  ];
  for (const offer of offers) {
    // What was offered may be gone by the time of the tap, and the caller then looks again.
    if (await offer.count())
      return offer
        .first()
        .click({ timeout: 1000 })
        .catch(() => {});
  }
  await page.waitForTimeout(30);
}

export async function playToTheEnd(page: Page): Promise<void> {
  while (!(await page.getByTestId("result").isVisible())) await tapSomething(page);
}

export async function expectAccessible(page: Page): Promise<void> {
  const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze();
  const serious = violations.filter(({ impact }) => impact === "serious" || impact === "critical");
  expect(serious.map(({ id, nodes }) => [id, ...nodes.map(({ html }) => html)])).toEqual([]);
}

/** Close the only dialog, and wait until its history entry is left: that undoes a new address. */
export async function dismissDialog(page: Page): Promise<void> {
  await page.keyboard.press("Escape");
  await page.waitForFunction(() => history.state.layers === 0);
}
