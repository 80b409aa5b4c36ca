/** Has Python count many games: those of a file, or all of them after a change of formula. */

import { python } from "../python/python.svelte.ts";
import { readGames, type Change } from "./store.ts";
import type { HistoryEntry, Milestones, StoredGame } from "../game/boundary.ts";

/** Few enough that progress moves, and that a game's own moves do not wait long for Python. */
export const BATCH = 100;

/** Replay games, which checks them. `onprogress` hears how many are done. */
export async function entriesOf(
  games: StoredGame[],
  onprogress?: (done: number) => void,
): Promise<HistoryEntry[]> {
  const entries: HistoryEntry[] = [];
  while (entries.length < games.length) {
    const batch = games.slice(entries.length, entries.length + BATCH);
    const first = entries.length + 1;
    entries.push(...(await python.call("profile.entries", { games: batch, first })));
    onprogress?.(entries.length);
  }
  return entries;
}

/** The career and the history that these games make. Milestones are only ever added to. */
export async function recount(
  entries: HistoryEntry[],
  ...milestones: Milestones[]
): Promise<Change> {
  const { points, ...career } = await python.call("profile.recount", { entries, milestones });
  return { career, rows: entries.map((entry, index) => ({ entry, points: points[index] ?? 0 })) };
}

export async function recountStored(milestones: Milestones): Promise<Change> {
  const entries: HistoryEntry[] = [];
  for await (const games of readGames(BATCH)) entries.push(...(await entriesOf(games)));
  return recount(entries, milestones);
}
