import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { beforeEach, expect, test, vi } from "vitest";
import type { ClosedList, Frame } from "../../game/boundary.ts";
import { evidenceOf, witnessDeal, witnessFrame } from "./witness.ts";

const stored = new Map<string, string>();
vi.stubGlobal("localStorage", {
  getItem: (key: string) => stored.get(key) ?? null,
  setItem: (key: string, value: string) => stored.set(key, value),
});
beforeEach(() => stored.clear());

const SERVER = "https://club.example.org/";
const hashOf = (hex: string) => createHash("sha256").update(hex, "hex").digest("hex");
const listOf = (...hashes: (string | null)[]): ClosedList => ({
  seats: hashes.map((hash) => ({ name: "Anna", bot: null, hash })),
  first: null,
});

function told(game: string, changes: object = {}) {
  const deal = { game, commitment: "seal", contributed: false, list: null, revealed: false };
  const answer = witnessDeal(SERVER, { ...deal, ...changes }, 0);
  return {
    type: answer?.type ?? "nothing",
    ...(answer?.fields as { hash: string; bytes: string }),
  };
}
const closed = (game: string, list: ClosedList) => told(game, { contributed: true, list });
const reveal = (game: string) => closed(game, listOf(told(game).hash, null));
const dealt = (game: string) =>
  witnessFrame(SERVER, { game, seq: 0, seat: 0, board: {}, steps: [] } as unknown as Frame);

test("the share leaves only after its list is stored, and for that list alone", () => {
  const { type, hash } = told("g");
  expect([type, told("g").hash]).toEqual(["commit", hash]);
  expect(told("g", { commitment: "another", contributed: true }).type).toBe("nothing");

  const list = listOf(hash, "rival");
  const { bytes } = closed("g", list);
  expect(hashOf(bytes)).toBe(hash);
  expect(closed("g", list)).toMatchObject({ type: "reveal", bytes });
  expect(closed("g", listOf(hash, "chosen later")).type).toBe("nothing");
  expect(told("g").type).toBe("nothing");
  expect(evidenceOf(SERVER, "g")).toMatchObject({ commitment: "seal", contribution: bytes, list });
  expect(told("h").hash).not.toBe(hash);
});

test.each([
  ["without it", () => listOf(null, "rival")],
  ["with it at another seat", (hash: string) => listOf("rival", hash)],
  ["with it twice", (hash: string) => listOf(hash, hash)],
])("nothing is revealed for a list %s", (_, lie) => {
  expect(closed("g", lie(told("g").hash)).type).toBe("nothing");
  expect(evidenceOf(SERVER, "g")).toMatchObject({ contribution: null, list: null });
});

test("a share that a server has had, by posing as release 1, witnesses no list", () => {
  const { hash } = told("g");
  const { type, bytes } = told("g", { list: undefined });
  expect(type).toBe("contribute");
  expect(closed("g", listOf(hashOf(bytes), "chosen later")).type).toBe("nothing");
  expect(evidenceOf(SERVER, "g").list).toBeNull();
  // Other deals may push this one out of storage, and the tab would still know its secret share.
  expect(hashOf(bytes)).not.toBe(hash);
});

test("another device's share is not taken for this one's", () => {
  expect(told("g", { contributed: true }).type).toBe("nothing");
  expect(closed("g", listOf("theirs", null)).type).toBe("nothing");
  expect(evidenceOf(SERVER, "g").contribution).toBeNull();
});

test("deals that came to nothing are counted once, however many and in whatever order", () => {
  for (let deal = 0; deal < 40; deal++) reveal(`dropped ${deal}`);
  reveal("kept");
  reveal("offered beside it");
  told("never closed");
  dealt("kept");
  expect(evidenceOf("https://another.example/", "never closed").dropped).toBe(0);
  expect([evidenceOf(SERVER, "kept").dropped, evidenceOf(SERVER, "kept").dropped]).toEqual([
    41, 41,
  ]);
  reveal("next");
  dealt("next");
  expect(evidenceOf(SERVER, "next").dropped).toBe(0);
});

test("a deal that was counted as dropped is not fair when it is played after all", () => {
  reveal("kept for later");
  reveal("played first");
  dealt("played first");
  expect(evidenceOf(SERVER, "played first").dropped).toBe(1);
  dealt("kept for later");
  expect(evidenceOf(SERVER, "kept for later").dropped).toBe(1);
});

test("a deal that is offered in the middle of a game counts against that game", () => {
  reveal("better");
  dealt("better");
  reveal("worse");
  dealt("better");
  expect(evidenceOf(SERVER, "better").dropped).toBe(1);
});

test("games that finished out of sight are not dropped ones", () => {
  reveal("first");
  dealt("first");
  reveal("second");
  expect(["first", "second"].map((game) => evidenceOf(SERVER, game).dropped)).toEqual([0, 0]);
});

test("version 2 of the stored evidence is read", () => {
  const fixture = new URL("../../../../tests/fixtures/deals-2.json", import.meta.url);
  stored.set("durak.deals", readFileSync(fixture, "utf8"));
  const { list, contribution, dropped } = evidenceOf(SERVER, "9b1f3c5a7d2e4f61");
  expect([list?.seats[0]?.hash, dropped]).toEqual([hashOf(contribution ?? ""), 1]);
});
