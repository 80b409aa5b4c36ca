import { expect, test } from "vitest";
import { NO_GAMES, type Sample } from "../game/boundary.ts";
import { formLine, gamesInWindow } from "./form.ts";

/** A player who lost 50 games, and has won every one since. */
const after = (games: number): Sample => [games, games, 3 * games, Math.max(0, games - 50)];
const range = (count: number, first: number, step = 1) =>
  Array.from({ length: count }, (_, index) => after(first + index * step));
const summary = { ...NO_GAMES, games: 101, recent: range(60, 42), samples: range(50, 2, 2) };

test("the recent win rate covers ten games, and starts where there are ten to cover", () => {
  const line = formLine(summary, "rate", "recent");
  expect(line[0]).toEqual({ games: 52, time: 52, value: 0.2 });
  expect(line.at(-1)?.value).toBe(1);
});

test("the whole career runs from its first sample to its last game", () => {
  const line = formLine(summary, "points", "all");
  expect([line[0]?.value, line.at(-1)?.value]).toEqual([6, 303]);
  expect(gamesInWindow(summary, "all")).toBe(20);
  expect(formLine(summary, "rate", "all").find(({ games }) => games === 60)?.value).toBe(0.5);
});
