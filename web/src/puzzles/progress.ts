/** What has been solved. It is kept among the profile's milestones, and so travels with them. */

import { addMilestone, profile, SOLVED_PUZZLES } from "../profile/profile.svelte.ts";
import { dateOf, streaksOf, type Day } from "./days.ts";
import { today } from "./today.ts";

const MISSED = "puzzles_missed";
const DAYS = "puzzle_days";

/** A "flawless" puzzle was solved before any wrong move, or any look at its solution. */
export type Mark = "new" | "missed" | "solved" | "flawless";

const section = (name: string) => profile.milestones[name] ?? {};

export function markOf(id: string): Mark {
  const [solved, missed] = [section(SOLVED_PUZZLES)[id], section(MISSED)[id]];
  if (solved === undefined) return missed === undefined ? "new" : "missed";
  return missed === undefined || missed > solved ? "flawless" : "solved";
}

export const isSolved = (id: string): boolean => section(SOLVED_PUZZLES)[id] !== undefined;

export const isDone = (date: string): boolean =>
  Object.keys(section(DAYS)).some((day) => dateOf(day) === date);

export const streaks = () => streaksOf(Object.keys(section(DAYS)), today());

export async function noteMiss(id: string): Promise<void> {
  if (markOf(id) === "new") await addMilestone(MISSED, id);
}

/** `day` is the one whose daily puzzle this is, if any. */
export async function noteSolved(id: string, day: Day | null): Promise<void> {
  await Promise.all([addMilestone(SOLVED_PUZZLES, id), day && addMilestone(DAYS, day)]);
}
