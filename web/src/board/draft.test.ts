import { expect, test } from "vitest";
import { DEFAULT_RULES } from "../game/boundary.ts";
import { analysisAddress, editorAddress, readAddress } from "./address.ts";
import {
  blank,
  filledIn,
  loosened,
  tap,
  withAttacker,
  withCount,
  withRules,
  type Place,
} from "./draft.ts";

const TABLE: Place = { kind: "table" };
const HAND: Place = { kind: "hand", seat: 0 };

function tapping(cards: string, place: Place, setting = blank(DEFAULT_RULES)) {
  for (const card of cards.split(" ")) [setting, place] = tap(setting, card, place);
  return setting;
}

const dealt = tapping("6H 7S 7C 9D JH QS AC", { kind: "trump" });

test("the first tap is the trump, and the rest are the hand", () => {
  expect(filledIn(dealt)).toMatchObject({
    trump_card: "6H",
    counts: [6, 6],
    stock: 24,
    attacker: 0,
  });
});

test("the figures follow the table until they are set", () => {
  const led = tapping("7D", TABLE, dealt);
  expect(filledIn(led)).toMatchObject({ counts: [6, 5], stock: 24, attacker: 1 });
  expect(filledIn(tapping("7D 9D 9C", TABLE, dealt))).toMatchObject({
    table: [
      ["7D", "9D"],
      ["9C", null],
    ],
    counts: [5, 4],
    stock: 24,
  });
  expect(filledIn(withCount(led, 1, 9))).toMatchObject({ counts: [6, 9], stock: 20 });
  expect(filledIn(withAttacker(led, 0)).attacker).toBe(0);
});

test("the figures go on following after Back or a reload, unless they were set", () => {
  const reopened = (setting: typeof dealt) => tapping("7D", TABLE, loosened(filledIn(setting)));
  expect(filledIn(reopened(dealt))).toEqual(filledIn(tapping("7D", TABLE, dealt)));
  const set = { ...withCount(dealt, 1, 9), stock: 3 };
  expect(filledIn(reopened(set))).toMatchObject({ counts: [6, 9], stock: 3, attacker: 1 });
});

test("a second card of the rank that was led attacks too, unless it is a trump", () => {
  expect(tapping("8D 8C 10D", TABLE, dealt).table).toEqual([
    ["8D", "10D"],
    ["8C", null],
  ]);
  expect(tapping("8D 8H", TABLE, dealt).table).toEqual([["8D", "8H"]]);
});

test("a card lies in one place, and a second tap takes it out", () => {
  const moved = tapping("7S", { kind: "discard" }, dealt);
  expect([moved.discard, moved.hands[0].includes("7S")]).toEqual([["7S"], false]);
  expect(tapping("7S", { kind: "discard" }, moved).discard).toEqual([]);
  expect(tapping("6H", HAND, dealt)).toMatchObject({ trump: "H", trump_card: null });
  expect(tapping("7D 8D 7D", TABLE).table).toEqual([]);
});

test("with no stock the trump is only a suit", () => {
  const named = tapping("7S", { kind: "trump" }, { ...dealt, stock: 0 });
  expect(filledIn(named)).toMatchObject({ trump: "S", trump_card: null, counts: [6, 6] });
});

test("other rules keep the cards that they can", () => {
  const changed = filledIn(withRules(dealt, { ...DEFAULT_RULES, deck: 24, players: 3 }));
  expect(changed).toMatchObject({ trump_card: null, hands: [["9D", "JH", "QS", "AC"], [], []] });
});

test("a player with no cards is out, and the one before attacks", () => {
  const three = withRules(dealt, { ...DEFAULT_RULES, players: 3 });
  const draft = filledIn(tapping("7D", TABLE, withCount(three, 2, 0)));
  expect(draft).toMatchObject({ out: [2], attacker: 1, counts: [6, 5, 0] });
});

test("an address holds the position and its moves", () => {
  const [text, moves] = ["trump H; others 7S +1 / 3; table 7D/9D", ["attack 6S 6D", "take"]];
  const read = (address: string) => readAddress(address.split("/").slice(1));
  expect(read(analysisAddress(text, moves))).toEqual({ editing: false, text, moves });
  expect(read(editorAddress(text))).toEqual({ editing: true, text, moves: [] });
  expect(read("board")).toEqual({ editing: true, text: "", moves: [] });
});
