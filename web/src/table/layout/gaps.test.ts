import { expect, test } from "vitest";
import { withGaps } from "./gaps.ts";

const PLACED = ["JC", "9S", "AH"];
const hand = ["JC", "AH"];
const steps = (...kinds) => kinds.map((kind) => ({ event: { kind } }));

test.each([
  ["stays while the card lies on the table", [["7S", "9S"]], "beat", [], ["JC", "AH", "9S"]],
  ["closes when the bout is cleared", [], "discard", steps("discard"), hand],
  ["waits for the draw", [], "discard", steps("discard", "draw"), ["JC", "AH", "9S"]],
  ["closes with the draw", [], "draw", steps("discard", "draw"), hand],
])("a played card's gap %s", (_, table, kind, told, expected) => {
  expect(withGaps(PLACED, { hand, table }, { kind }, told)).toEqual(expected);
});

test("a card that comes back has one place", () => {
  const board = { hand: [...hand, "7S", "9S"], table: [] };
  expect(withGaps(PLACED, board, { kind: "pickup" }, steps("draw"))).toEqual(board.hand);
});
