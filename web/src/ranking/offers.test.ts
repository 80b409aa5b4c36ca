import { expect, test } from "vitest";
import { designOf, tiersOf } from "./offers.ts";
import type { Offer } from "../game/boundary.ts";

const offer = (item: string, first: number, last: number, more?: Partial<Offer>): Offer => ({
  ...{ ladder: "duel", kind: "trophy", item, title: null, first, last },
  ...more,
});

test("overlapping offers become runs of places, without the gaps and the other ladder", () => {
  const offers = [
    offer("laurel", 3, 10),
    offer("gold", 1, 1),
    offer("book", 1, 3),
    offer("lucky", 100, 100),
    offer("samovar", 2, 2, { ladder: "table" }),
  ];
  const tiers = tiersOf(offers, "duel");
  expect(
    tiers.map(({ first, last, rewards }) => [first, last, ...rewards.map((r) => r.item)]),
  ).toEqual([
    [1, 1, "gold", "book"],
    [2, 2, "book"],
    [3, 3, "laurel", "book"],
    [4, 10, "laurel"],
    [100, 100, "lucky"],
  ]);
});

test("only a design that the page has is one", () => {
  const design = (item: string) => designOf(offer(item, 1, 1, { kind: "design" }));
  expect(design("table/aurora")).toEqual({ kind: "table", id: "aurora" });
  expect(["back/aurora", "constructor/name", "back"].map(design)).toEqual([null, null, null]);
});
