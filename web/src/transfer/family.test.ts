import { expect, test, vi } from "vitest";
import type { FamilyGame } from "../game/boundary.ts";
import { isFurther } from "./family.ts";

vi.mock("../python/python.svelte.ts", () => ({}));

const game = (moves: string, finished?: number) =>
  ({ moves: moves.split(", "), finished }) as FamilyGame;
const [early, late] = [game("attack 6S"), game("attack 6S, take")];

test.each([
  ["there is none here", undefined, early, true],
  ["it is further on", early, late, true],
  ["somebody has given it up since", early, game("attack 6S", 5), true],
  ["it is the same", early, early, false],
  ["it is behind", late, early, false],
  ["it went another way", game("attack 7S"), late, false],
  ["the one here has ended", game("attack 6S", 5), late, false],
])("whether a file's game on one device is taken when %s", (_, ours, theirs, taken) => {
  expect(isFurther(theirs, ours)).toBe(taken);
});
