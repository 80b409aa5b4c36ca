import { expect, test } from "vitest";
import type { Habit } from "../../game/boundary.ts";
import type { NotedGame } from "../notebook.svelte.ts";
import { habitsOf, trendOf } from "./sums.ts";

function game(accuracy: number, errors: [Habit, number][] = [], assisted = false): NotedGame {
  const noted = errors.map(([habit, loss], index) => ({ index, habit, loss, verdict: "mistake" }));
  return { entry: { assisted }, notes: { accuracy, choices: 20, errors: noted } } as NotedGame;
}
const games = (...marks: number[]) => marks.map((mark) => game(mark));

test("a trend needs five games, and a change beyond their spread", () => {
  expect(trendOf([...games(90, 91, 80, 81), game(100, [], true)])).toBeNull();
  const rising = games(92, 90, 91, 80, 82, 81);
  expect(trendOf(rising)).toEqual({ now: 91, earlier: 81, count: 3, direction: "up" });
  expect(trendOf(rising.reverse())?.direction).toBe("down");
  expect(trendOf(games(100, 75, 98, 95, 60, 88))?.direction).toBe("steady");
});

test("habits are ranked by what they cost, and one bad game makes none", () => {
  const usual = (loss: number): [Habit, number][] => [
    ["holds_back", 0.03],
    ["holds_back", 0.02],
    ["spends_trumps", loss],
  ];
  const played = [
    ...[0.1, 0.4, 0.2, 0.3].map((loss) => game(80, usual(loss))),
    game(20, Array(4).fill(["wrong_cover", 0.9])),
  ];
  expect(habitsOf(played.slice(1))).toBeNull();
  const habits = habitsOf(played) ?? [];
  expect(habits).toMatchObject([
    { habit: "spends_trumps", times: 4, cost: expect.closeTo(0.2) },
    { habit: "holds_back", times: 8, cost: expect.closeTo(0.04) },
  ]);
  expect(habits.map(({ examples }) => examples.map(({ loss }) => loss))).toEqual([
    [0.4, 0.3, 0.2],
    [0.03, 0.03, 0.03],
  ]);
});
