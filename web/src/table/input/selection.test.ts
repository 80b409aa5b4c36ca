import { expect, test } from "vitest";
import { bundles, moveOf, toggled } from "./selection.ts";

const lead = {
  kind: "attack",
  groups: [
    ["KS", "KD"],
    ["7S", "7H", "7D"],
  ],
  limit: 6,
};

test("a touch adds a card of the same group, or takes it out again", () => {
  expect(toggled(["7D"], "7S", lead)).toEqual(["7D", "7S"]);
  expect(toggled(["7D", "7S"], "7D", lead)).toEqual(["7S"]);
  expect(moveOf(["7D", "7S"], lead)).toBe("attack 7D 7S");
});

test("a card of another group starts a new selection", () => {
  expect(toggled(["7D", "7S"], "KS", lead)).toEqual(["KS"]);
});

test("a selection stops at the limit", () => {
  expect(toggled(["7D", "7S"], "7H", { ...lead, limit: 2 })).toBeNull();
});

test("each rank gets a bundle, lowest first", () => {
  expect(bundles(lead, "C")).toEqual([
    { cards: ["7S", "7H", "7D"], rank: "7", whole: true },
    { cards: ["KS", "KD"], rank: "K", whole: true },
  ]);
});

test("a bundle that the limit cuts short keeps the trump in the hand", () => {
  const [sevens] = bundles({ ...lead, limit: 2 }, "S");
  expect(sevens).toEqual({ cards: ["7H", "7D"], rank: "7", whole: false });
});

test("mixed ranks are offered together only when all of them fit", () => {
  const throwIn = { kind: "attack", groups: [["7S", "7D", "9C"]], limit: 3 };
  const offered = (several) => bundles(several, "H").map(({ cards }) => cards.join(" "));
  expect(offered(throwIn)).toEqual(["7S 7D", "7S 7D 9C"]);
  expect(offered({ ...throwIn, limit: 2 })).toEqual(["7S 7D"]);
});
