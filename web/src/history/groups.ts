/** The history's rows, with the games of one running score together. */

import { day } from "../profile/words.ts";
import type { Row } from "../storage/database.ts";

export interface Group {
  date: string;
  /** Newest first. */
  rows: [Row, ...Row[]];
}

/** A group stands where its newest game would. A score that lasts for days has one on each. */
export function grouped(rows: Row[]): Group[] {
  const groups = new Map<string, Group>();
  for (const row of rows) {
    const date = day(row.entry.finished, "full");
    // A score has the id of its first game, which may have none itself.
    const key = `${date} ${row.entry.score?.id ?? row.entry.id}`;
    const group = groups.get(key);
    if (group) group.rows.push(row);
    else groups.set(key, { date, rows: [row] });
  }
  return [...groups.values()];
}
