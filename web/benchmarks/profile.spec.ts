/** Start-up, the statistics and the history, with no stored games, 1,000 and 10,000. */

import { writeFileSync } from "node:fs";
import { chromium, expect, test, type Page } from "@playwright/test";
import { findChromium } from "../tests/support/programs.ts";
import { exported, simulated, visit } from "../tests/support/profile.ts";

const VISITS = 9;
const SIZES = [0, 1000, 10_000];

declare global {
  var timings: Promise<Record<string, number>>;
}

/** Opens the statistics the moment Home is whole, while Python is still starting. */
function timeTheVisit(): void {
  const drawn = async (selector: string): Promise<number> => {
    while (!document.querySelector(selector)) await new Promise(requestAnimationFrame);
    await new Promise(requestAnimationFrame);
    return performance.now();
  };
  globalThis.timings = (async () => {
    const home = await drawn("[data-testid=profile-badge]:not(.waiting)");
    document.querySelector<HTMLElement>("[data-testid=stats]")?.click();
    const statistics = await drawn("[data-testid=games-played]");
    location.hash = "#/history";
    const history = await drawn("[data-testid=history-game], main:has(.games) [href='#/game']");
    return { home, statistics: statistics - home, history: history - statistics };
  })();
}

async function seconds(work: () => Promise<unknown>): Promise<string> {
  const started = performance.now();
  await work();
  return `${((performance.now() - started) / 1000).toFixed(1)} s`;
}

async function fill(page: Page, games: number, path: string): Promise<void> {
  const file = simulated(games);
  writeFileSync(path, file);
  await visit(page, "settings");
  const importing = await seconds(async () => {
    await page.getByTestId("import-profile").setInputFiles(path);
    await expect(page.getByText(/Imported/)).toBeVisible({ timeout: 300_000 });
  });
  const exporting = await seconds(() => exported(page));
  const size = `${(file.length / 1e6).toFixed(1)} MB`;
  console.log(`${games} games, ${size}: import ${importing}, export ${exporting}`);
}

test("a large profile", async ({ baseURL }, info) => {
  const devices = [];
  for (const games of SIZES) {
    const context = await chromium.launchPersistentContext(info.outputPath(`device-${games}`), {
      executablePath: findChromium(),
      serviceWorkers: "allow",
    });
    const page = await context.newPage();
    await page.goto(`${baseURL}`);
    await expect(page.getByTestId("offline-ready")).toBeVisible({ timeout: 120_000 });
    if (games) await fill(page, games, info.outputPath(`profile-${games}.json`));
    await page.goto("about:blank");
    await page.addInitScript(timeTheVisit);
    devices.push({ games, context, page, visits: [] as Record<string, number>[] });
  }

  // The sizes take turns, so that whatever else the machine is doing slows them alike.
  for (let round = 0; round < VISITS; round += 1) {
    for (const { page, visits } of devices) {
      await page.goto(`${baseURL}`);
      visits.push(await page.evaluate(() => timings));
      await page.goto("about:blank");
      await page.waitForTimeout(500);
    }
  }
  for (const { games, context, visits } of devices) {
    const medians = ["home", "statistics", "history"].map((moment) => {
      const times = visits.map((each) => each[moment] ?? NaN).sort((a, b) => a - b);
      return `${moment} ${Math.round(times[VISITS >> 1] ?? NaN)} ms`;
    });
    console.log(`${games} games: ${medians.join(", ")}`);
    await context.close();
  }
});
