import "fake-indexeddb/auto";
import { expect, test, vi } from "vitest";
import type { Save } from "../game/boundary.ts";
import { sharedDeals } from "../storage/deals.ts";
import { notices } from "../ui/notices.svelte.ts";
import { DealGame } from "./deal.svelte.ts";

/** A game in which it is always the player's turn. */
const updateOf = (moves: string[]) => ({
  save: { id: "deal-1", moves },
  frame: { seat: 0, board: { turn: 0 }, outcome: null },
});

vi.mock("../python/python.svelte.ts", () => ({
  PythonError: class extends Error {},
  python: { call: async () => updateOf([]) },
}));
vi.mock("../solo/commands.ts", () => ({
  me: () => ({}),
  solo: async (_: string, { save, move }: { save: Save; move?: string }) =>
    updateOf(move ? [...save.moves, move] : save.moves),
}));
vi.mock("../table/stage/stage.svelte.ts", () => ({
  Stage: class {
    show = async () => {};
  },
}));

test("a second tab catches up with a deal, and does not overwrite it", async () => {
  const [first, second] = [new DealGame("code", "deal-1"), new DealGame("code", "deal-1")];
  for (const tab of [first, second]) {
    tab.open();
    await expect.poll(() => tab.save?.moves).toEqual([]);
  }
  first.play("attack 6S");
  await expect.poll(() => first.save?.moves).toEqual(["attack 6S"]);
  second.play("attack 7S");
  await expect.poll(() => second.save?.moves).toEqual(["attack 6S"]);
  expect((await sharedDeals.find("deal-1"))?.moves).toEqual(["attack 6S"]);
  expect(notices.map(({ key }) => key)).toEqual(["game.otherTab"]);
});
