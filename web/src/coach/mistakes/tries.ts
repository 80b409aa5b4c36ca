/** The player's tries at their own errors, which are kept among the profile's milestones. */

import { addMilestone, profile } from "../../profile/profile.svelte.ts";
import type { NotedGame } from "../notebook.svelte.ts";
import { dateAt, keyOf, scheduleOf, type Mistake, type Schedule } from "./schedule.ts";

/** The costliest errors come first, and among equals the latest. */
export function todaysSchedule(games: NotedGame[]): Schedule {
  const found = games
    .flatMap(({ entry, notes }) => notes.errors.map((error) => ({ ...error, game: entry.id })))
    .filter(({ puzzle }) => puzzle === true)
    .sort((a, b) => b.loss - a.loss);
  return scheduleOf(found, profile.milestones, dateAt(new Date()));
}

export const noteTry = (section: string, date: string, mistake: Mistake): Promise<void> =>
  addMilestone(section, keyOf(date, mistake));
