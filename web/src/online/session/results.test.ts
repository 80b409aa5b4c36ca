import { beforeEach, expect, test, vi } from "vitest";

const SERVER = "http://127.0.0.1/";
const GAMES = ["old", "newer-rules", "later"].map((id, index) => ({
  game: id,
  record: { id },
  seat: 0,
  finished: index + 1,
}));

const { profile, call, notify, request, PythonError, WorkerFailure } = vi.hoisted(() => {
  class PythonError extends Error {}
  class WorkerFailure extends PythonError {}
  const [call, notify, request] = [vi.fn(), vi.fn(), vi.fn()];
  return { profile: [], call, notify, request, PythonError, WorkerFailure };
});
vi.mock("../../python/python.svelte.ts", () => ({ python: { call }, PythonError, WorkerFailure }));
vi.mock("../../ui/notices.svelte.ts", () => ({ notify }));
vi.mock("../connection/connection.svelte.ts", () => ({ connection: { request } }));
vi.mock("../connection/server.svelte.ts", () => ({ server: { address: SERVER } }));
vi.mock("../../profile/profile.svelte.ts", () => ({
  findGame: async (id) => profile.find((game) => game.id === id),
  recordGame: async (game) => profile.push(game) && { deal: { verdict: game.deal_check } },
}));

beforeEach(() => {
  const accounts = { [SERVER]: { token: "token", collected: 0 } };
  const stored = new Map([["durak.online", JSON.stringify({ accounts })]]);
  vi.stubGlobal("localStorage", {
    getItem: (key) => stored.get(key) ?? null,
    setItem: (key, value) => stored.set(key, value),
  });
  profile.length = 0;
  // One game to a page.
  request.mockImplementation(async (_, { after }) => {
    const games = GAMES.filter(({ finished }) => finished > after);
    return { games: games.slice(0, 1), more: games.length > 1 };
  });
});

/** Load the page anew and collect games. Python throws `error` at the second of them. */
async function visit(error?: Error) {
  vi.resetModules();
  vi.clearAllMocks();
  call.mockImplementation(async (_, { record }) => {
    if (error && record.id === "newer-rules") throw error;
    return "fair";
  });
  const { collect } = await import("./results.svelte.ts");
  collect();
  // Nothing above waits for more than a promise, so one turn of the event loop ends it all.
  await new Promise((resolve) => setTimeout(resolve));
  return {
    after: request.mock.calls[0][1].after,
    counted: profile.map(({ id }) => id),
    notices: notify.mock.calls.map(([{ key }]) => key),
  };
}

test("a game that the page cannot read yet is fetched again, and later ones count meanwhile", async () => {
  expect(await visit(new PythonError())).toEqual({
    after: 0,
    counted: ["old", "later"],
    notices: ["online.collected", "online.unread"],
  });
  expect(await visit(new PythonError())).toEqual({
    after: 1,
    counted: ["old", "later"],
    notices: ["online.unread"],
  });
  expect(await visit()).toEqual({
    after: 1,
    counted: ["old", "later", "newer-rules"],
    notices: ["online.collected"],
  });
  expect(await visit()).toMatchObject({ after: 3, notices: [] });
}, 60_000);

test("after the worker has failed, the next visit goes on from that game", async () => {
  expect(await visit(new WorkerFailure())).toEqual({
    after: 0,
    counted: ["old"],
    notices: ["online.collected"],
  });
  expect(await visit()).toMatchObject({ after: 1, counted: ["old", "newer-rules", "later"] });
}, 60_000);

test("a game that has just ended is counted by the next worker if the first one fails", async () => {
  vi.resetModules();
  call.mockRejectedValueOnce(new WorkerFailure()).mockResolvedValue("fair");
  const { settle, results } = await import("./results.svelte.ts");
  settle(GAMES[0]);
  await new Promise((resolve) => setTimeout(resolve));
  expect([profile.length, results.get("old").verdict]).toEqual([1, "fair"]);
}, 60_000);
