import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { Stage } from "./stage.svelte.ts";

vi.mock("../../settings/settings.svelte.ts", () => ({
  settings: { speed: "normal", animations: "full" },
}));

const HAND = ["7S", "7D", "KH"];
const board = (changes) => ({
  hand: HAND,
  counts: [3, 6],
  table: [],
  passed: [],
  attacker: 0,
  defender: 1,
  turn: 0,
  ...changes,
});
const attacks = (...cards) => ({
  plays: Object.fromEntries(cards.map((c) => [c, [{ kind: "attack", move: `attack ${c}` }]])),
  refusals: { KH: "rank_not_on_table" },
});
const players = [{ bot: null }, ...Array(6).fill({ bot: "casual" })];

function frame(seq, event, shown, choices = null) {
  const steps = event ? [{ event, board: shown }] : [];
  return { game: "one", seq, seat: 0, players, steps, board: shown, choices };
}

const LEAD = frame(0, null, board(), attacks(...HAND));
const laid = board({ hand: ["7D", "KH"], table: [["7S", null]], turn: 1 });
const ATTACKED = frame(1, { kind: "attack", seat: 0, cards: ["7S"] }, laid);
const beaten = { ...laid, table: [["7S", "9S"]], turn: 0 };
const BEATEN = frame(2, { kind: "beat", seat: 1, target: "7S", card: "9S" }, beaten, attacks("7D"));
const pass = (seat) => frame(seat, { kind: "done", seat }, board({ passed: [seat] }));

let stage;
beforeEach(async () => {
  vi.useFakeTimers();
  stage = new Stage();
  await stage.show(LEAD);
});
afterEach(() => vi.useRealTimers());

/** Show frames in turn, or all at once, and say how long they took on the fake clock. */
async function timeToShow(frames, { atOnce = false } = {}) {
  const start = Date.now();
  for (const batch of atOnce ? [frames] : frames.map((one) => [one])) {
    await Promise.all([...batch.map((one) => stage.show(one)), vi.runAllTimersAsync()]);
  }
  return Date.now() - start;
}

test("a move shows at once, and a refusal takes it back", () => {
  stage.propose("attack 7S 7D");
  expect(stage.board.table.flat()).toEqual(["7S", null, "7D", null]);
  expect([stage.board.hand, stage.choices]).toEqual([["KH"], null]);
  stage.refuse("no_room");
  expect([stage.board, stage.choices]).toEqual([LEAD.board, LEAD.choices]);
  expect(stage.refusal).toEqual({ key: "refusal.no_room" });
});

test("a confirmed move is not played a second time", async () => {
  stage.propose("attack 7S");
  const previewed = stage.event;
  expect(await timeToShow([ATTACKED])).toBe(0);
  expect(stage.event).toBe(previewed);
  expect(stage.board).toEqual(laid);
});

test("a bot seems to think, and nothing can be chosen until its card has landed", async () => {
  stage.propose("attack 7S");
  void stage.show(ATTACKED);
  void stage.show(BEATEN);
  await vi.advanceTimersByTimeAsync(500);
  expect(stage.board).toEqual(laid);
  await vi.advanceTimersByTimeAsync(500);
  expect([stage.board, stage.choices]).toEqual([beaten, null]);
  await vi.runAllTimersAsync();
  expect([stage.frame, stage.choices]).toEqual([BEATEN, BEATEN.choices]);
});

test("six passes take about a second", async () => {
  const took = await timeToShow([1, 2, 3, 4, 5, 6].map(pass));
  expect(took).toBeGreaterThan(800);
  expect(took).toBeLessThan(1200);
});

test("a finished bout rests before it is cleared away", async () => {
  await timeToShow([BEATEN]);
  void stage.show(frame(3, { kind: "discard", cards: ["7S", "9S"] }, board()));
  await vi.advanceTimersByTimeAsync(700);
  expect(stage.board.table).toEqual([["7S", "9S"]]);
  await vi.runAllTimersAsync();
  expect(stage.board.table).toEqual([]);
});

test("frames that pile up are hurried", async () => {
  const frames = Array(30).fill(BEATEN);
  const atLeisure = await timeToShow(frames);
  expect(await timeToShow(frames, { atOnce: true })).toBeLessThan(atLeisure / 3);
});

test.each([
  ["a jump", { ...LEAD, seq: 9 }],
  ["another game", { ...LEAD, game: "two" }],
])("%s overtakes what is playing", async (_, later) => {
  const overtaken = [stage.show(ATTACKED), stage.show(BEATEN)];
  await Promise.all([...overtaken, stage.show(later)]);
  await vi.runAllTimersAsync();
  expect([stage.frame, stage.board, stage.busy]).toEqual([later, later.board, false]);
});
