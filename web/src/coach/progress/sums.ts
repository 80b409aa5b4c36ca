/** What a player's reviewed games add up to. Each function takes them newest first. */

import type { Habit, HistoryEntry, NotedError } from "../../game/boundary.ts";
import type { NotedGame } from "../notebook.svelte.ts";

/** With fewer games, a trend or a habit would be mostly luck. */
export const ENOUGH_GAMES = 5;
/** The accuracy of a game with fewer choices says little. */
const ENOUGH_CHOICES = 5;
/** A trend compares at most so many of the latest games with as many before them. */
const COMPARED = 10;
const LEAST_CHANGE = 3;
const STANDARD_ERRORS = 2.5;
/** An error is a habit once it has been made so often, in more than one game. */
const ENOUGH_ERRORS = 3;
const SHOWN = 3;

const sum = (values: number[]): number => values.reduce((all, value) => all + value, 0);
const mean = (values: number[]): number => sum(values) / values.length;
const squares = (values: number[]): number => sum(values.map((one) => (one - mean(values)) ** 2));

/** The games whose accuracy is the player's own, and rests on enough choices. */
export const telling = (games: NotedGame[]): NotedGame[] =>
  games.filter(
    ({ entry, notes }) =>
      !entry.assisted && notes.accuracy !== null && notes.choices >= ENOUGH_CHOICES,
  );

export interface Trend {
  /** The mean accuracy of the latest `count` games, and of as many before them. */
  now: number;
  earlier: number;
  count: number;
  /** It is "steady" unless the change is more than the games' own spread explains. */
  direction: "up" | "down" | "steady";
}

export function trendOf(games: NotedGame[]): Trend | null {
  const marks = telling(games).map(({ notes }) => notes.accuracy ?? 0);
  if (marks.length < ENOUGH_GAMES) return null;
  const count = Math.min(COMPARED, Math.floor(marks.length / 2));
  const [late, early] = [marks.slice(0, count), marks.slice(count, 2 * count)];
  const change = mean(late) - mean(early);
  const noise = Math.sqrt((squares(late) + squares(early)) / (count * (count - 1)));
  const isClear = Math.abs(change) >= Math.max(LEAST_CHANGE, STANDARD_ERRORS * noise);
  const direction = !isClear ? "steady" : change > 0 ? "up" : "down";
  return { now: Math.round(mean(late)), earlier: Math.round(mean(early)), count, direction };
}

export interface Example extends NotedError {
  entry: HistoryEntry;
}

export interface Costly {
  habit: Habit;
  times: number;
  /** The chance that it gives away in an average game. */
  cost: number;
  /** The worst error of each of a few games, worst first. */
  examples: Example[];
}

/** The habits that cost most. Null with too few games to tell. */
export function habitsOf(games: NotedGame[]): Costly[] | null {
  if (games.length < ENOUGH_GAMES) return null;
  const errors = games
    .flatMap(({ entry, notes }) => notes.errors.map((error) => ({ ...error, entry })))
    .sort((a, b) => b.loss - a.loss);
  return [...new Set(errors.map(({ habit }) => habit))]
    .flatMap((habit) => {
      const own = errors.filter((error) => error.habit === habit);
      const worst = own.filter((error) => own.find(({ entry }) => entry === error.entry) === error);
      if (own.length < ENOUGH_ERRORS || worst.length < 2) return [];
      const cost = sum(own.map(({ loss }) => loss)) / games.length;
      return { habit, times: own.length, cost, examples: worst.slice(0, SHOWN) };
    })
    .sort((a, b) => b.cost - a.cost)
    .slice(0, SHOWN);
}
