import "fake-indexeddb/auto";
import { deleteDB } from "idb";
import { beforeEach, expect, test, vi } from "vitest";
import { DEFAULT_RULES } from "../game/boundary.ts";

const { files, settings, call } = vi.hoisted(() => ({
  files: { game: "" },
  settings: { name: "", avatar: "" },
  call: vi.fn(async (_command, { player, now, ...rest }) => ({
    save: rest.save ?? { id: crypto.randomUUID(), started: now, ...rest },
    frame: { seat: 0, players: [player], steps: ["deal"] },
    can_undo: false,
  })),
}));
vi.mock("virtual:python-files", () => ({ default: files }));
vi.mock("../settings/settings.svelte.ts", () => ({ settings }));
vi.mock("../python/python.svelte.ts", () => ({ python: { call } }));
vi.mock("../profile/profile.svelte.ts", () => ({}));

async function openTab() {
  vi.resetModules();
  return {
    ...(await import("./ahead.ts")),
    ...(await import("./commands.ts")),
    ...(await import("./setup.ts")),
  };
}

let tab: Awaited<ReturnType<typeof openTab>>;

/** The id of the deal that now waits. */
async function prepare(): Promise<string> {
  tab.prepareDeal();
  await vi.waitUntil(() => call.mock.settledResults[0], { timeout: 20_000 });
  const { save } = call.mock.settledResults[0].value;
  call.mockClear();
  return save.id;
}

vi.setConfig({ testTimeout: 60_000, hookTimeout: 60_000 });

beforeEach(async () => {
  await deleteDB("durak-cache");
  Object.assign(settings, { name: "Аня", avatar: "fox" });
  files.game = "game-1";
  call.mockClear();
  tab = await openTab();
});

test("a prepared deal is no game until Play takes it, and it starts then", async () => {
  const id = await prepare();
  expect(await tab.gameInProgress()).toBeNull();
  const asked = Date.now();
  const { save } = await tab.deal();
  expect(save.id).toBe(id);
  expect(save.started).toBeGreaterThanOrEqual(asked);
  expect(call).not.toHaveBeenCalled();
});

test("a prepared deal is used once, however many tabs ask at the same moment", async () => {
  const id = await prepare();
  const other = await openTab();
  const deals = [...(await Promise.all([tab.deal(), other.deal(), tab.deal()])), await tab.deal()];
  const ids = deals.map(({ save }) => save.id);
  expect(ids).toContain(id);
  expect(new Set(ids).size).toBe(4);
});

test.each(
  Object.entries({
    rules: () => tab.rememberSetup({ rules: { ...DEFAULT_RULES, players: 3 }, level: "casual" }),
    level: () => tab.rememberSetup({ rules: DEFAULT_RULES, level: "master" }),
    name: () => (settings.name = "Анна"),
    avatar: () => (settings.avatar = "bear"),
    version: () => (files.game = "game-2"),
  }),
)("the prepared deal follows a change of %s", async (_, change) => {
  await prepare();
  change();
  const id = await prepare();
  const { save, frame } = await tab.deal();
  const { rules, level } = tab.lastSetup();
  expect(save).toMatchObject({ id, rules, levels: expect.arrayContaining([level]) });
  expect(frame.players[0]).toMatchObject(settings);
});

test("the prepared deal follows the chosen seats", async () => {
  await prepare();
  tab.rememberSetup({ rules: DEFAULT_RULES, level: "casual", seats: ["vera"] });
  const id = await prepare();
  expect((await tab.deal()).save).toMatchObject({ id, faces: ["vera"] });
});

test("a deal prepared for other rules is not used", async () => {
  await prepare();
  tab.rememberSetup({ rules: { ...DEFAULT_RULES, players: 3 }, level: "casual" });
  expect((await tab.deal()).save.rules.players).toBe(3);
});

test("a stored frame shows without Python, and does not play its steps again", async () => {
  const update = await tab.deal();
  await tab.storeFrame(update);
  call.mockClear();
  const resumed = await (await openTab()).resume(structuredClone(update.save));
  expect(resumed).toEqual({ ...update, frame: { ...update.frame, steps: [] } });
  expect(call).not.toHaveBeenCalled();
});

test.each(
  Object.entries({
    "another move": (save) => ({ ...save, moves: ["attack 6S"] }),
    "a new name": (save) => ((settings.name = "Анна"), save),
    "a new version": (save) => ((files.game = "game-2"), save),
  }),
)("after %s, Python is asked for the frame", async (_, change) => {
  const update = await tab.deal();
  await tab.storeFrame(update);
  await tab.resume(change(update.save));
  expect(call.mock.lastCall?.[0]).toBe("solo.resume");
});
