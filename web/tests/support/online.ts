/** Online tests: a real server of the test's own, more devices, and guests with no screen. */

import type { BrowserContext, Page, WebSocketRoute } from "@playwright/test";
import type { Frame, TableState } from "../../src/game/boundary.ts";
import type { Settings } from "../../src/settings/schema.ts";
import { test as base, expect, openApp, tapSomething, watchForFaults } from "./app.ts";
import { startServer } from "./server.ts";

interface Fixtures {
  server: { url: string; kill: () => Promise<void>; start: (flags?: string[]) => Promise<void> };
  /** Another browser with storage of its own, held to the same quiet as `page`. */
  device: () => Promise<Page>;
  /** A guest who only speaks the protocol. That is far cheaper than a page with its Python. */
  puppet: (name: string, looks?: object) => Promise<Puppet>;
}

export const test = base.extend<Fixtures>({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from it.
  server: async ({}, use, { outputDir }) => {
    let running = await startServer(outputDir);
    await use({
      url: running.url,
      kill: () => running.stop("SIGKILL"),
      start: async (flags) => void (running = await startServer(outputDir, running.port, flags)),
    });
    await running.stop("SIGKILL");
  },
  baseURL: ({ server }, use) => use(server.url),
  device: async ({ browser, expectedErrors }, use) => {
    const opened: { context: BrowserContext; faults: string[] }[] = [];
    await use(async () => {
      const context = await browser.newContext();
      opened.push({ context, faults: watchForFaults(context) });
      return context.newPage();
    });
    await Promise.all(opened.map(({ context }) => context.close()));
    const faults = opened.flatMap(({ faults }) => faults);
    expect(faults.filter((fault) => !expectedErrors?.test(fault))).toEqual([]);
  },
  puppet: async ({ browser, server }, use) => {
    const page = await browser.newPage();
    await page.goto(`${server.url}healthz`);
    await use((name, looks) => connectPuppet(page, { name, ...looks }));
    await page.close();
  },
});

export type Puppet = Awaited<ReturnType<typeof connectPuppet>>;

export async function connectPuppet(page: Page, hello: object) {
  const handle = await page.evaluateHandle(async () => {
    const socket = new WebSocket(`ws://${location.host}/api/v1/socket`);
    const replies = new Map<string, (reply: Record<string, string>) => void>();
    const latest = { table: null as TableState | null, frame: null as Frame | null, plays: false };
    const ask = (type: string, fields?: object, id = crypto.randomUUID()) => {
      socket.send(JSON.stringify({ ...fields, type, id }));
      return new Promise<Record<string, string>>((resolve) => replies.set(id, resolve));
    };
    // It attacks when it must and never defends, which makes for the shortest game.
    const move = ({ choices, game, seq } = latest.frame ?? ({} as Partial<Frame>)) => {
      const move = choices?.action ?? Object.values(choices?.plays ?? {})[0]?.[0]?.move;
      if (latest.plays && move) void ask("play", { move, game, seq });
    };
    socket.onmessage = ({ data }) => {
      const message = JSON.parse(data);
      replies.get(message.id)?.(message);
      if (message.type === "frame") move((latest.frame = message.frame));
      if (message.type !== "table") return;
      const { deal, seat } = (latest.table = message as TableState);
      const bytes = String(seat).repeat(64);
      if (deal && !deal.contributed) void ask("contribute", { commitment: deal.commitment, bytes });
    };
    await new Promise((resolve) => (socket.onopen = resolve));
    return { socket, latest, ask, move };
  });
  const ask = async (type: string, fields?: object) => {
    const reply = await handle.evaluate(({ ask }, c) => ask(c.type, c.fields), { type, fields });
    expect(reply).toMatchObject({ type: "ok" });
    return reply;
  };
  await ask("hello", hello);
  return {
    ask,
    /** Make a table that deals when it is full, and give its code. */
    host: async (options: object = {}) =>
      (await ask("create", { start_when_full: true, ...options })).code ?? "",
    play: (on = true) =>
      handle.evaluate(({ latest, move }, on) => ((latest.plays = on), move()), on),
    table: () => handle.evaluate(({ latest }) => latest.table),
    frame: () => handle.evaluate(({ latest }) => latest.frame),
    hangUp: () => handle.evaluate(({ socket }) => socket.close()),
  };
}

/** Open an address as a newcomer would, and give a name. */
export async function arrive(page: Page, name: string, address: string, more?: Partial<Settings>) {
  await openApp(page, more, address);
  await page.getByTestId("name").fill(name);
  await page.keyboard.press("Enter");
  await expect(page.getByTestId("name")).toBeHidden();
}

/** Go to another screen without loading the page again. */
export const visit = (page: Page, address: string) =>
  page.evaluate((address) => void (location.hash = `#/${address}`), address);

/** The browser's own report of a request that found no server. No page can silence it. */
export const NO_ANSWER = /net::ERR_|WebSocket connection to .* failed/;

export const seatOf = (page: Page, seat: number) => page.locator(`[data-seat="${seat}"]`);

export async function giveUp(page: Page): Promise<void> {
  const button = { name: "Give up", exact: true };
  await page.getByTestId("leave").click();
  await page.getByRole("dialog", { name: "Game menu" }).getByRole("button", button).click();
  await page
    .getByRole("dialog", { name: "Give up this game?" })
    .getByRole("button", button)
    .click();
}

/** Tap on every page until all of them show the result. */
export async function playTogether(...pages: Page[]): Promise<void> {
  const play = async (page: Page) => {
    while (!(await page.getByTestId("result").isVisible())) await tapSomething(page);
  };
  await Promise.all(pages.map(play));
}

type Message = Record<string, unknown>;
/** Gives the message to pass on, or null to lose it. */
type Meddle = (message: Message) => Message | null;

/** Put the test between a page and the real server, to lose or change messages, or cut the line. */
export async function tapLine(page: Page) {
  const ends: WebSocketRoute[] = [];
  const line = {
    up: ((message) => message) as Meddle,
    down: ((message) => message) as Meddle,
    /** Every command that the page has sent, lost or not. */
    sent: [] as Message[],
    broken: false,
    cut: () => Promise.all(ends.splice(0).map((end) => end.close())),
  };
  const pass = (message: Message | null, to: WebSocketRoute) =>
    message && to.send(JSON.stringify(message));
  await page.routeWebSocket(/\/socket\b/, (near) => {
    if (line.broken) return near.close();
    const far = near.connectToServer();
    ends.push(near, far);
    near.onMessage((text) => {
      const message = JSON.parse(String(text));
      line.sent.push(message);
      pass(line.up(message), far);
    });
    far.onMessage((text) => pass(line.down(JSON.parse(String(text))), near));
  });
  return line;
}
