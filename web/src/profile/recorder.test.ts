import { beforeEach, expect, test, vi } from "vitest";
import {
  NO_GAMES,
  type Career,
  type HistoryEntry,
  type Milestones,
  type Report,
  type StoredGame,
} from "../game/boundary.ts";
import { python } from "../python/python.svelte.ts";
import { warnOfStorage } from "../ui/notices.svelte.ts";
import { Recorder } from "./recorder.ts";
import * as store from "./store.ts";

vi.mock("../python/python.svelte.ts", () => ({ python: { call: vi.fn() } }));
vi.mock("../ui/notices.svelte.ts", () => ({ warnOfStorage: vi.fn() }));
vi.mock("./store.ts");

/** Storage in memory, which every tab of a test shares. */
const emptyDisk = () => ({
  career: undefined as store.StoredCareer | undefined,
  games: new Map<string, StoredGame>(),
  reports: new Map<string, Report>(),
  state: "working" as "working" | "full" | "gone",
});
let disk = emptyDisk();

async function read<T>(value: T): Promise<T> {
  if (disk.state === "gone") throw new Error("no storage");
  return structuredClone(value);
}

async function commit(revision: number, { career, games, reports }: store.Change) {
  if (disk.state !== "working") throw new Error("not written");
  if (revision !== (disk.career?.revision ?? 0)) return false;
  disk.career = { ...career, revision: revision + 1 };
  for (const game of games ?? []) disk.games.set(game.id, game);
  for (const report of reports ?? []) disk.reports.set(report.game, report);
  return true;
}

type Arguments = Career & { game: StoredGame; games: StoredGame[]; entries: HistoryEntry[] };

/** A Python for which a career is its number of games, and a report's streak the game's number. */
async function answer(command: string, args?: object): Promise<unknown> {
  const { game, games, entries, summary, milestones } = args as Arguments;
  if (command === "profile.entries") return games;
  if (command === "profile.recount") {
    const [kept] = milestones as unknown as Milestones[];
    return { summary: { ...NO_GAMES, games: entries.length }, milestones: kept, points: [] };
  }
  if (game.id === "refused") throw new Error("refused");
  if (command === "profile.recall") return { game: game.id, streak: 0 };
  const number = summary.games + 1;
  return {
    summary: { ...summary, games: number },
    milestones,
    game: { ...game, counted: number },
    entry: game,
    report: { game: game.id, streak: number, points: { change: 1 } },
  };
}

function openTab() {
  const show = vi.fn<(career: Career, changed: boolean) => void>();
  const recorder = new Recorder(show);
  return { recorder, show, games: () => show.mock.lastCall?.[0].summary.games };
}

beforeEach(() => {
  vi.resetAllMocks();
  disk = emptyDisk();
  vi.mocked(python.call).mockImplementation(answer as typeof python.call);
  vi.mocked(store.commit).mockImplementation(commit);
  vi.mocked(store.readCareer).mockImplementation(() => read(disk.career));
  vi.mocked(store.readGame).mockImplementation((id) => read(disk.games.get(id)));
  vi.mocked(store.readReport).mockImplementation((id) => read(disk.reports.get(id)));
  vi.mocked(store.hasGames).mockImplementation(() => read(disk.games.size > 0));
  vi.mocked(store.readGames).mockImplementation(async function* () {
    yield [...disk.games.values()];
  });
});

test("a game is stored as Python returns it, and asking again gives the same report", async () => {
  const { recorder, show } = openTab();
  const [first, again] = await Promise.all([
    recorder.record({ id: "a" }),
    recorder.record({ id: "a" }),
  ]);
  expect(again).toEqual(first);
  expect([...disk.games.values()]).toEqual([{ id: "a", counted: 1 }]);
  expect(disk.career).toMatchObject({ summary: { games: 1 }, revision: 1 });
  expect(show.mock.calls.map(([, changed]) => changed)).toEqual([true, false]);
  expect(recorder.unsaved.size).toBe(0);
});

test.each([
  ["one game count it once", "a", [1, 1]],
  ["two games count both", "b", [1, 2]],
])("two tabs that race with %s", async (_, other, numbers) => {
  const reports = await Promise.all(["a", other].map((id) => openTab().recorder.record({ id })));
  expect(await vi.mocked(store.commit).mock.results[1]?.value).toBe(false);
  expect(reports.map(({ streak }) => streak)).toEqual(numbers);
  expect(disk.career?.summary.games).toBe(numbers[1]);
});

test.each(["full", "gone"] as const)("while storage is %s, all waits in memory", async (state) => {
  const { recorder, games } = openTab();
  await recorder.record({ id: "a" });
  disk.state = state;
  await recorder.record({ id: "b" });
  await recorder.reach("puzzles", "p", 5);
  expect((await recorder.record({ id: "c" })).streak).toBe(3);
  expect([games(), disk.games.size]).toEqual([3, 1]);
  expect(warnOfStorage).toHaveBeenCalled();
  // An export takes these, so they must be what storage would have got.
  expect(recorder.unsaved.get("b")?.game).toEqual({ id: "b", counted: 2 });

  disk.state = "working";
  await recorder.record({ id: "d" });
  expect([...disk.games.keys()]).toEqual(["a", "b", "c", "d"]);
  expect(disk.career).toMatchObject({ summary: { games: 4 }, milestones: { puzzles: { p: 5 } } });
  expect(recorder.unsaved.size).toBe(0);
});

test("a waiting game that another tab has stored is not counted again", async () => {
  const { recorder, games } = openTab();
  disk.state = "full";
  await recorder.record({ id: "a" });
  disk.state = "working";
  await openTab().recorder.record({ id: "a" });
  await recorder.settle();
  expect([games(), disk.career?.revision, recorder.unsaved.size]).toEqual([1, 1, 0]);
});

test("a game that came by import is recalled, and brings nothing", async () => {
  disk.games.set("a", { id: "a" });
  disk.career = { summary: { ...NO_GAMES, games: 1 }, milestones: {}, revision: 1 };
  expect(await openTab().recorder.record({ id: "a" })).toEqual({ game: "a", streak: 0 });
  expect(store.commit).not.toHaveBeenCalled();
});

test("a game that Python refuses does not block the next", async () => {
  const { recorder } = openTab();
  await expect(recorder.record({ id: "refused" })).rejects.toThrow("refused");
  await recorder.record({ id: "a" });
  expect([...disk.games.keys()]).toEqual(["a"]);
});

test("a waiting game outlasts a failure of Python", async () => {
  const { recorder } = openTab();
  disk.state = "full";
  await recorder.record({ id: "a" });
  vi.mocked(python.call).mockRejectedValueOnce(new Error("stopped"));
  await expect(recorder.record({ id: "a" })).rejects.toThrow("stopped");
  disk.state = "working";
  await recorder.settle();
  expect([...disk.games.keys()]).toEqual(["a"]);
});

test("a milestone keeps its first time, and needs no Python", async () => {
  const { recorder } = openTab();
  await recorder.reach("puzzles", "p", 5);
  await recorder.reach("puzzles", "p", 9);
  expect(disk.career?.milestones).toEqual({ puzzles: { p: 5 } });
  expect(python.call).not.toHaveBeenCalled();
});

test.each([
  ["of another version", { ranks: { major: 1 } }],
  ["missing", undefined],
])("games whose summary is %s are counted anew, once", async (_, milestones) => {
  for (const id of "ab") disk.games.set(id, { id });
  disk.career = milestones && { summary: { ...NO_GAMES, version: 0 }, milestones, revision: 7 };
  const { recorder } = openTab();
  await recorder.settle();
  await recorder.settle();
  expect(disk.career?.summary).toEqual({ ...NO_GAMES, games: 2 });
  expect(disk.career?.milestones).toEqual(milestones ?? {});
  expect(store.commit).toHaveBeenCalledOnce();
});
