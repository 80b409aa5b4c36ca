import { afterEach, beforeEach, describe, expect, test, vi } from "vitest";
import { settings } from "../../settings/settings.svelte.ts";
import { Stage } from "../stage/stage.svelte.ts";
import { Picker } from "./picker.svelte.ts";

vi.mock("../../settings/settings.svelte.ts", () => ({ settings: { animations: "full" } }));

const HAND = ["7D", "7H", "9S", "KC"];
const board = (changes) => ({
  hand: HAND,
  counts: [4, 6],
  table: [],
  passed: [],
  attacker: 0,
  defender: 1,
  turn: 0,
  ...changes,
});
const attacks = (...cards) => ({
  plays: Object.fromEntries(cards.map((c) => [c, [{ kind: "attack", move: `attack ${c}` }]])),
  refusals: { KC: "rank_not_on_table" },
  several: { kind: "attack", groups: [["7D", "7H"]], limit: 2 },
});
const beat = (target, card) => ({ kind: "beat", target, move: `beat ${target} ${card}` });
const transfer = (card) => ({ kind: "transfer", to: 1, move: `transfer ${card}` });

/** A frame that ends on the board of its last step. Each step is an event and a board. */
function frame(choices, ...told) {
  const steps = told.map(([event, shown]) => ({ event, board: shown }));
  const players = [{ bot: null }, { bot: "casual" }];
  return { game: "one", seq: 0, seat: 0, players, steps, board: steps.at(-1).board, choices };
}

const LEAD = frame(attacks(...HAND), [{ kind: "first", seat: 0 }, board()]);
const attacked = board({ table: [["7S", null]], attacker: 1, defender: 0 });
const DEFENCE = frame(
  {
    plays: {
      "7D": [transfer("7D")],
      "7H": [beat("7S", "7H"), transfer("7H")],
      "9S": [beat("7S", "9S")],
    },
    refusals: { KC: "wrong_suit" },
  },
  [{ kind: "attack", seat: 1, cards: ["7S"] }, attacked],
);

let stage, picker, moves;
beforeEach(() => {
  vi.useFakeTimers();
  settings.speed = "normal";
  stage = new Stage();
  moves = [];
  picker = new Picker(
    stage,
    (move) => moves.push(move),
    (answer) => (stage.held = answer),
  );
});
afterEach(() => vi.useRealTimers());

/** Plays the frames, and tells the picker of them as the table does. */
async function play(frames, meanwhile = () => {}) {
  for (const each of frames) void stage.show(each);
  for (let time = 0; stage.busy; time += 10) {
    picker.watch();
    meanwhile(time);
    await vi.advanceTimersByTimeAsync(10);
  }
  picker.catchUp();
}

describe("a defender's card", () => {
  beforeEach(() => play([DEFENCE]));

  test("with one meaning is played by a tap", () => {
    picker.tap("9S");
    expect([moves, stage.pending]).toEqual([["beat 7S 9S"], "beat 7S 9S"]);
  });

  test("with two meanings waits for a choice, and a second tap puts it back", () => {
    picker.tap("7H");
    expect([moves, picker.aimed]).toEqual([[], "7H"]);
    picker.tap("7H");
    expect([moves, picker.aimed]).toEqual([[], null]);
  });

  test("with none is refused with the reason", () => {
    picker.tap("KC");
    expect([moves, picker.refused.card, stage.refusal.key]).toEqual([
      [],
      "KC",
      "refusal.wrong_suit",
    ]);
  });

  test("dropped on an attack card beats it, and never transfers", () => {
    picker.tap("7D", "7S");
    expect([moves, stage.refusal.key]).toEqual([[], "table.not_that_card"]);
    picker.tap("7H", "7S");
    expect(moves).toEqual(["beat 7S 7H"]);
  });
});

test("a card dropped early on an attack card does not transfer either", async () => {
  await play([DEFENCE], (time) => time === 100 && picker.tap("7D", "7S"));
  expect([moves, stage.refusal.key]).toEqual([[], "table.not_that_card"]);
});

describe("a selection", () => {
  beforeEach(async () => {
    await play([LEAD]);
    picker.select("7D");
  });

  test("grows by taps, and is laid as one move", () => {
    picker.tap("7H");
    expect(moves).toEqual([]);
    picker.layTogether(picker.selected);
    expect([moves, picker.selected]).toEqual([["attack 7D 7H"], []]);
  });

  test("refuses a card that does not go with it", () => {
    picker.tap("9S");
    expect([moves, picker.selected, stage.refusal.key]).toEqual([[], ["7D"], "table.not_together"]);
  });

  test("is sent once, however often it is laid", () => {
    picker.layTogether(["7D", "7H"]);
    picker.layTogether(["7D", "7H"]);
    expect(moves).toEqual(["attack 7D 7H"]);
  });
});

describe("a tap made too early", () => {
  const laid = board({ table: [["7D", null]], turn: 1 });
  const LAID = frame(null, [{ kind: "attack", seat: 0, cards: ["7D"] }, laid]);
  const beaten = board({ table: [["7D", "9D"]] });
  const BEATEN = frame(attacks("7H"), [{ kind: "beat", seat: 1 }, beaten]);

  async function tapAndWait(taps, answer) {
    await play([LEAD]);
    for (const card of taps) picker.tap(card);
    await play([LAID, answer]);
  }

  test("is played when its turn comes", async () => {
    await tapAndWait(["7D", "7H"], BEATEN);
    expect(moves).toEqual(["attack 7D", "attack 7H"]);
  });

  test("is taken back by a second tap", async () => {
    await tapAndWait(["7D", "7H", "7H"], BEATEN);
    expect(moves).toEqual(["attack 7D"]);
  });

  test("is refused with the reason if the card will not do", async () => {
    await tapAndWait(["7D", "KC"], BEATEN);
    expect([moves, stage.refusal.key]).toEqual([["attack 7D"], "refusal.rank_not_on_table"]);
  });

  test("is forgotten if the attack has come back at the player", async () => {
    const turned = { ...attacked, table: [...laid.table, ["7C", null]] };
    await tapAndWait(["7D", "7H"], frame(attacks("7H"), [{ kind: "transfer", seat: 1 }, turned]));
    expect([moves, picker.early]).toEqual([["attack 7D"], []]);
  });

  test("is forgotten if its turn is long in coming", async () => {
    await play([LAID]);
    picker.tap("7H");
    await vi.advanceTimersByTimeAsync(2600);
    await play([BEATEN]);
    expect(moves).toEqual([]);
  });

  test("does not become a lead if it was meant for a bout that went on", async () => {
    const cleared = frame(attacks(...HAND), [{ kind: "pickup", seat: 1 }, board()]);
    await tapAndWait(["7D", "7H"], cleared);
    expect(moves).toEqual(["attack 7D"]);
  });
});

describe.each(["slow", "normal", "fast"])(
  "a tap while the bout is cleared, at %s speed",
  (speed) => {
    const over = board({
      table: [["JD", "QD"]],
      attacker: 1,
      defender: 0,
      passed: [1],
      turn: null,
    });
    const empty = { ...over, table: [] };
    const clearing = (choices, next) => ({
      ...frame(
        choices,
        [{ kind: "done", seat: 1 }, over],
        [{ kind: "discard" }, empty],
        [{ kind: "draw" }, empty],
      ),
      board: next,
    });
    beforeEach(() => void (settings.speed = speed));

    test.each([0, 300, 600, 900])("leads the next one, made %i ms in", async (when) => {
      await play(
        [clearing(attacks(...HAND), board())],
        (time) => time === when && picker.tap("9S"),
      );
      expect(moves).toEqual(["attack 9S"]);
    });

    test("is no defence against a lead that the player has not seen", async () => {
      const theirs = clearing(null, { ...attacked, table: [], turn: 1 });
      await play([theirs, DEFENCE], (time) => time === 300 && picker.tap("9S"));
      expect([moves, picker.early]).toEqual([[], []]);
    });
  },
);

describe("Done, pressed before the host has confirmed the last card", () => {
  const taking = board({ table: [["7S", null]], taking: true, room: 3 });
  const more = { ...attacks("7D", "7H"), action: "done" };
  const thrown = (changes, choices = more) =>
    frame(choices, [
      { kind: "attack", seat: 0 },
      { ...taking, table: [...taking.table, ["7D", null]], ...changes },
    ]);
  beforeEach(async () => {
    await play([frame(more, [{ kind: "take", seat: 1 }, taking])]);
    picker.tap("7D");
    picker.finishEarly();
  });

  test("is said once it has", async () => {
    expect(moves).toEqual(["attack 7D"]);
    await play([thrown()]);
    expect(moves).toEqual(["attack 7D", "done"]);
  });

  test("is forgotten if the card comes back", () => {
    stage.refuse("no_room");
    picker.catchUp();
    expect([moves, picker.doneEarly]).toEqual([["attack 7D"], false]);
  });

  test("is not carried into the next bout", async () => {
    await play([thrown({ turn: null }, null), frame(more, [{ kind: "take", seat: 1 }, taking])]);
    expect(moves).toEqual(["attack 7D"]);
  });
});

describe("a thrower who is asked before their turn", () => {
  const beaten = board({ table: [["7S", "8S"]], counts: [4, 5, 5, 6], turn: 2, room: 2 });
  const choices = { ...attacks("7D", "7H", "9S"), action: "done" };
  const asked = (event, seq = 2) => ({
    ...frame(null, [event, beaten]),
    asking: { seq, seats: [2, 3, 0], choices },
  });
  beforeEach(() => play([asked({ kind: "beat", seat: 1 })]));

  test("has cards held while there is room, and takes one back with another tap", () => {
    for (const card of ["7H", "7D", "9S"]) picker.tap(card);
    expect([stage.held.cards, stage.refusal.key]).toEqual([["7H", "7D"], "refusal.no_room"]);
    picker.tap("7H");
    expect([stage.held, moves]).toEqual([{ cards: ["7D"], done: false }, []]);
  });

  test("may pass, think again, and throw instead", () => {
    picker.play("done");
    expect(stage.held).toEqual({ cards: [], done: true });
    picker.play("done");
    expect(stage.hasAnswered).toBe(false);
    picker.play("done");
    picker.tap("7D");
    expect(stage.held).toEqual({ cards: ["7D"], done: false });
  });

  test("may answer while others' passes are shown, but not while a new card is", async () => {
    const open = new Set();
    await play([asked({ kind: "done", seat: 2 })], () => open.add(stage.choices));
    expect([...open]).toEqual([choices]);
    open.clear();
    await play([asked({ kind: "beat", seat: 1 }, 4)], () => open.add(stage.choices));
    expect([...open]).toEqual([null]);
  });
});
