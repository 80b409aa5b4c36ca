import { expect, test } from "vitest";
import type { Score } from "../game/boundary.ts";
import { chooseLanguage } from "../i18n/index.ts";
import { readGoal } from "./goal.ts";
import { describeEnd } from "./words.ts";

chooseLanguage("en");

const players = ["Anna", "Boris", "Vera", "Ivan"].map((name) => ({ name, avatar: "", bot: null }));

test.each([
  [[0], [1], 0, "You win the match. Boris is the durak of the match"],
  [[0], [1], 1, "You are the durak of the match. Anna wins the match"],
  [[0, 2], [1, 3], 2, "You win the match with Anna. Boris and Ivan are the duraks of the match"],
  [[0, 2], [1, 3], 3, "You share the fool’s cap with Boris. Anna and Vera win the match"],
  [[2], [0], null, "Anna is the durak of the match. Vera wins the match"],
  [[], [], 0, "The match is drawn"],
])("a match won by %j and lost by %j, as seat %s reads it", (best, worst, seat, words) => {
  expect(describeEnd({ score: { best, worst } as Score, players, seat }).join(". ")).toBe(words);
});

test("a stored goal that no match can have is none", () => {
  expect(readGoal({ kind: "losses", count: 3 })).toEqual({ kind: "losses", count: 3 });
  const counts = [0, 100, 2.5, "3"].map((count) => ({ kind: "games", count }));
  for (const goal of [undefined, 5, { kind: "wins", count: 3 }, ...counts]) {
    expect(readGoal(goal)).toBeNull();
  }
});
