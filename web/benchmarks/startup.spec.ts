/**
 * The first download, the time to the cards on later visits, and a friend's first visit, each for
 * the release and for today's page in turn. docs/architecture.md gives the method.
 */

import { chromium, expect, test, type Browser, type BrowserContext } from "@playwright/test";
import { preset, QUICK } from "../tests/support/app.ts";
import { findChromium } from "../tests/support/programs.ts";
import { meteredLine } from "../tests/support/meter.ts";
import { arrive, connectPuppet } from "../tests/support/online.ts";
import { startServer } from "../tests/support/server.ts";
import { buildRelease } from "./release.ts";

const ROUNDS = Number(process.env.DURAK_ROUNDS ?? 5);
/** Animations take the same time in every version, so by default they are left out. */
const SETTINGS = process.env.DURAK_ANIMATIONS ? { sound: false } : QUICK;
/** How long a visit goes on after what is measured, and the quiet before the next. */
const STAY_MS = 1500;
const QUIET_MS = 500;
const SLOW_LINE = 1.6e6;

type Side = "release" | "today";
type Game = "new" | "resumed";

declare global {
  var seen: { menu?: number; hand?: number; played?: number; answer?: number };
}

/** Presses Play and makes one move, each the moment that it can, and notes the times. */
function playAtOnce(): void {
  globalThis.seen = {};
  const find = (selector: string) => document.querySelector<HTMLElement>(selector);
  const look = (): void => {
    const now = performance.now();
    const play = find("[data-testid=play]");
    if (play && !seen.menu) {
      seen.menu = now;
      setTimeout(() => play.click());
    }
    if (find("[data-testid=hand] [data-card]")) seen.hand ??= now;
    const offer =
      find("[data-target]") ??
      find("[data-testid=hand] [data-playable]") ??
      find("[data-testid=take]:enabled, [data-testid=done]:enabled");
    if (offer && seen.played) return void (seen.answer = now);
    offer?.click();
    // The move has been made if the table, once it has redrawn, offers no other.
    setTimeout(() => {
      const offers = "[data-playable], [data-testid=take]:enabled, [data-testid=done]:enabled";
      if (offer && !find(offers)) seen.played = now;
      requestAnimationFrame(look);
    });
  };
  requestAnimationFrame(look);
}

const figures = new Map<string, Record<Side, number[]>>();

function note(measure: string, side: Side, value = NaN): void {
  if (!figures.has(measure)) figures.set(measure, { release: [], today: [] });
  figures.get(measure)?.[side].push(Math.round(value));
}

function median(values: number[]): number {
  const sorted = values.toSorted((a, b) => a - b);
  return (sorted[(values.length - 1) >> 1] + sorted[values.length >> 1]) / 2;
}

async function openTab(device: BrowserContext) {
  const page = await device.newPage();
  await preset(page, "settings", SETTINGS);
  await page.waitForTimeout(QUIET_MS);
  return page;
}

/** A visit in a new tab, which leaves behind a saved game or none, as the next one needs. */
async function visit(device: BrowserContext, url: string, next: Game) {
  const page = await openTab(device);
  await page.addInitScript(playAtOnce);
  await page.goto(url);
  await page.waitForFunction(() => seen.answer, null, { polling: 500 });
  await page.waitForFunction(() => navigator.serviceWorker.controller, null, { polling: 500 });
  await page.waitForTimeout(STAY_MS);
  const times = await page.evaluate(() => seen);
  if (next === "new") {
    await page.getByTestId("leave").click();
    await page.getByRole("button", { name: "Give up", exact: true }).click();
    await page.getByRole("button", { name: "Give up", exact: true }).click();
    await expect(page.getByTestId("report")).toBeVisible();
  }
  await page.close();
  return times;
}

/** Three visits from a new device. `second` is what the second finds, and the third the other. */
async function threeVisits(side: Side, server: string, profile: string, second: Game) {
  const third = second === "new" ? "resumed" : "new";
  const line = await meteredLine(server);
  const device = await chromium.launchPersistentContext(profile, {
    executablePath: findChromium(),
    serviceWorkers: "allow",
  });
  note("First visit: hand, ms", side, (await visit(device, line.url, second)).hand);
  note("First download, kB", side, line.bytes() / 1000);
  for (const [name, game, next] of [
    ["Second", second, third],
    ["Third", third, "resumed"],
  ] as const) {
    const { hand, answer } = await visit(device, line.url, next);
    note(`${name} visit, ${game} game: hand, ms`, side, hand);
    note(`${name} visit, ${game} game: bot's answer, ms`, side, answer);
  }
  await device.close();
  line.close();
}

/** A newcomer on a slow line follows a link, gives a name, and plays against a waiting host. */
async function followLink(side: Side, server: string, browser: Browser) {
  const hostsPage = await browser.newPage();
  await hostsPage.goto(`${server}healthz`);
  const host = await connectPuppet(hostsPage, { name: "Olga" });
  const code = await host.host();
  await host.play();
  const line = await meteredLine(server, SLOW_LINE);
  const page = await browser.newPage({ serviceWorkers: "allow" });
  await page.addInitScript(playAtOnce);
  await arrive(page, "Boris", `${line.url}#/table/${code}`);
  await page.waitForFunction(() => seen.answer, null, { polling: 50 });
  note("A friend's first move is answered, kB", side, line.bytes() / 1000);
  note("A friend's first move is answered, ms", side, await page.evaluate(() => seen.answer));
  await Promise.all([page.close(), hostsPage.close()]);
  line.close();
}

test("start-up", async ({ browser, baseURL }, info) => {
  test.setTimeout(0);
  const today = process.env.PYTHONPATH;
  process.env.PYTHONPATH = buildRelease();
  const release = await startServer(info.outputPath("data"));
  process.env.PYTHONPATH = today;
  const servers = { release: release.url, today: `${baseURL}` };
  try {
    for (let round = 0; round < ROUNDS; round += 1) {
      const sides: Side[] = round % 2 ? ["today", "release"] : ["release", "today"];
      for (const second of ["new", "resumed"] as const) {
        for (const side of sides) {
          const profile = info.outputPath(`${side}-${second}-${round}`);
          await threeVisits(side, servers[side], profile, second);
        }
      }
      for (const side of sides) await followLink(side, servers[side], browser);
    }
  } finally {
    await release.stop();
  }
  for (const [measure, { release, today }] of [...figures].sort()) {
    // The two of a pair ran one after the other, and so under much the same load.
    const ratio = median(today.map((value, pair) => value / release[pair])).toFixed(2);
    console.log(`${measure}: ${median(today)} against ${median(release)}, ratio ${ratio}`);
    console.log(`    today ${today.join(" ")}; release ${release.join(" ")}`);
  }
});
