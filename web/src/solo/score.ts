/** Which finished game a running score goes on from. The history knows, in every tab. */

import type { HistoryEntry, Save } from "../game/boundary.ts";
import { readRows } from "../profile/store.ts";
import { chosen } from "../settings/chosen.ts";
import { lastSetup } from "./setup.ts";

/** A match is found again after this many other games. */
const LOOKED_AT = 100;

async function latest(test: (entry: HistoryEntry) => boolean): Promise<HistoryEntry | undefined> {
  const rows = await readRows(LOOKED_AT).catch(() => []);
  return rows.map(({ entry }) => entry).find((entry) => !entry.online && test(entry));
}

/** The last game of the match that Play goes on with. Choosing a new game gives a match up. */
export async function matchInProgress(): Promise<HistoryEntry | undefined> {
  if (!lastSetup().goal) return undefined;
  const since = chosen().setup ?? Infinity;
  const entry = await latest(({ finished, score }) => finished > since && Boolean(score?.goal));
  return entry?.score?.over ? undefined : entry;
}

/** The id of a later game of this one's score, which another tab has played. */
export async function playedSince(save: Save): Promise<string | undefined> {
  const [id, games] = [save.score?.id ?? save.id, (save.score?.marks[0]?.length ?? 0) + 1];
  return (await latest(({ score }) => score?.id === id && score.games > games))?.id;
}
