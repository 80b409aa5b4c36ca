import { expect, test } from "vitest";
import { sortHand } from "./sort.ts";

const DRAWN = "AS 6H 10C 7S KD 6C 9H".split(" ");

test.each([
  ["suit", "ascending", "right", "6C 10C KD 7S AS 6H 9H"],
  ["suit", "descending", "left", "9H 6H 10C 6C KD AS 7S"],
  ["suit", "ascending", "mixed", "7S AS 6H 9H 6C 10C KD"],
  ["rank", "ascending", "right", "6C 7S 10C KD AS 6H 9H"],
  ["rank", "descending", "mixed", "AS KD 10C 9H 7S 6H 6C"],
  ["drawn", "ascending", "mixed", "AS 6H 10C 7S KD 6C 9H"],
  ["drawn", "descending", "left", "9H 6H 6C KD 7S 10C AS"],
])("by %s, %s, with hearts as trumps %s", (sort, direction, trumps, expected) => {
  expect(sortHand(DRAWN, "H", { sort, direction, trumps }).join(" ")).toBe(expected);
});

test.each(["S", "H", "C", "D"])("colours alternate when %s is the trump", (trump) => {
  for (const trumps of ["left", "right", "mixed"]) {
    const settings = { sort: "suit", direction: "ascending", trumps };
    const sorted = sortHand(["6S", "6C", "6H", "6D"], trump, settings);
    const colours = sorted.map((card) => (/[HD]/.test(card) ? "r" : "b")).join("");
    expect(["rbrb", "brbr"]).toContain(colours);
  }
});
