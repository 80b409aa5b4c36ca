/** Ways to give a page a profile, and to look into the one that it keeps. */

import { readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import type { Settings } from "../../src/settings/schema.ts";
import { expect, handCard, openApp, openScene, type Scene } from "./app.ts";
import { runPython } from "./server.ts";

const path = (relative: string) => new URL(`../../../${relative}`, import.meta.url);

/** Six games: four wins, a loss, and one that was abandoned. */
export const FIXTURE = readFileSync(path("tests/fixtures/profile-1.json"), "utf8");

/** The same in format 2, with two assisted losses, an unfinished game and a setup. */
export const FIXTURE_2 = readFileSync(path("tests/fixtures/profile-2.json"), "utf8");

export const simulated = (games: number): string =>
  runPython("-c", readFileSync(path("benchmarks/simulated.py"), "utf8"), String(games));

export async function visit(page: Page, screen: string, settings?: Partial<Settings>) {
  if (page.url() === "about:blank") await openApp(page, settings, `./#/${screen}`);
  else await page.evaluate((hash) => (location.hash = hash), `#/${screen}`);
}

export const pickFile = (page: Page, input: string, content: string | Buffer) =>
  page
    .getByTestId(input)
    .setInputFiles({ name: "file.json", mimeType: "text/plain", buffer: Buffer.from(content) });

/** Import a file, and return the panel that tells how it went. */
export async function importFile(page: Page, content: string | Buffer) {
  await visit(page, "settings");
  await pickFile(page, "import-profile", content);
  return page.getByTestId("profile-transfer");
}

export async function openWithProfile(page: Page, content = FIXTURE): Promise<void> {
  await expect((await importFile(page, content)).getByRole("status")).toContainText("Imported");
}

export async function downloaded(page: Page, ask: () => Promise<void>): Promise<string> {
  const [download] = await Promise.all([page.waitForEvent("download"), ask()]);
  return readFileSync(await download.path(), "utf8");
}

export async function exported(page: Page): Promise<string> {
  await visit(page, "settings");
  return downloaded(page, () => page.getByTestId("export-profile").click());
}

export async function expectGamesPlayed(page: Page, games: number): Promise<void> {
  await visit(page, "stats");
  await expect(page.getByTestId("games-played")).toHaveText(String(games));
}

export const ONE_TAP_FROM_A_WIN: Scene = { hands: [["7H"], ["9C", "8D"]], trump: "H" };

export async function winAGame(page: Page): Promise<void> {
  await openScene(page, ONE_TAP_FROM_A_WIN);
  await handCard(page, "7H").click();
  await expect(page.getByTestId("report")).toBeVisible();
}

/** From now on Python never starts, as on a first visit with a very slow line. */
export async function withoutPython(page: Page): Promise<void> {
  await page.addInitScript(() => (Worker.prototype.postMessage = () => {}));
  await page.reload();
}
