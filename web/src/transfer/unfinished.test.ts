import { expect, test, vi } from "vitest";
import type { Save } from "../game/boundary.ts";
import { takeUnfinished } from "./unfinished.ts";

const device = vi.hoisted(() => ({ save: null as unknown }));

vi.mock("../profile/profile.svelte.ts", () => ({
  findGame: async (id: string) => (id === "finished" ? { id } : undefined),
}));
vi.mock("../solo/commands.ts", () => ({ gameInProgress: async () => device.save }));
vi.mock("../solo/saved.ts", () => ({
  replaceSave: async (previous: unknown, next: unknown) =>
    previous === device.save && ((device.save = next), true),
}));

const game = (id: string, moves: string, assisted = false) =>
  ({ id, moves: moves.split(", "), assisted }) as Save;
const [early, late] = [game("a", "attack 6S"), game("a", "attack 6S, take")];

test.each([
  ["there is none here", null, early, ["taken"], "theirs"],
  ["it is further on", early, late, ["taken"], "theirs"],
  ["it is behind", late, early, [], "ours"],
  ["it is the same", early, { ...early }, [], "ours"],
  ["it went another way", game("a", "attack 7S"), late, ["leftOut"], "ours"],
  ["its moves may have been undone here", game("a", "attack 6S", true), late, ["leftOut"], "ours"],
  ["another is going on here", game("b", "attack 6S"), late, ["leftOut"], "ours"],
  ["it has been finished since", null, game("finished", "take"), [], "ours"],
  ["the one here has ended", game("finished", "take"), late, ["ended", "taken"], "theirs"],
  [
    "there is none, and the one here has ended",
    game("finished", "take"),
    null,
    ["ended"],
    "theirs",
  ],
] as const)("a file's unfinished game when %s", async (_, ours, theirs, news, kept) => {
  device.save = ours;
  expect(await takeUnfinished(theirs)).toEqual(news);
  expect(device.save).toBe({ ours, theirs }[kept]);
});
