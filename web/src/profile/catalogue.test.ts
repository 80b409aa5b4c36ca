import { expect, test } from "vitest";
import { CATALOGUE } from "../art/catalogue.ts";
import { BOARDS } from "../art/insignia.ts";
import { ACHIEVEMENTS, RANKS } from "../game/boundary.ts";
import { progressTo, rankAbove, rankHeld } from "./catalogue.ts";

test("every gift is brought by exactly one achievement", () => {
  const drawn = Object.entries(CATALOGUE).flatMap(([kind, { gifts }]) =>
    gifts.map((id) => `${kind},${id}`),
  );
  const awarded = ACHIEVEMENTS.flatMap(({ gift }) => gift?.join() ?? []);
  expect(awarded.sort()).toEqual(drawn.sort());
});

test("every rank has insignia of its own", () => {
  const boards = RANKS.flatMap(({ id }) => JSON.stringify(BOARDS.get(id)) ?? []);
  expect(new Set(boards).size).toBe(RANKS.length);
});

test("the rank held is the highest that this release knows", () => {
  expect(rankHeld({}).id).toBe("recruit");
  expect(rankHeld({ ranks: { private: 0, captain: 5, generalissimo: 9 } }).id).toBe("captain");
});

test("progress goes by the sum that lags", () => {
  const corporal = rankAbove("private") ?? RANKS[0];
  expect(progressTo(corporal, { experience: 60, points: 500 })).toBe(0.5);
  expect(progressTo(corporal, { experience: 900, points: 5 })).toBe(0.25);
});
