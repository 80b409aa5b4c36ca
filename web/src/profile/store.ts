/** The profile in IndexedDB. Every change is one transaction, which names the state it builds on. */

import type { Career, Report, StoredGame } from "../game/boundary.ts";
import { database, type Row } from "../storage/database.ts";

const KEY = "career";
const STORES = ["values", "games", "history", "reports"] as const;

/** `revision` counts the changes, so that a tab notices when another has got in first. */
export type StoredCareer = Career & { revision: number };

export interface Change {
  career: Career;
  games?: StoredGame[];
  rows?: Row[];
  reports?: Report[];
}

export async function readCareer(): Promise<StoredCareer | undefined> {
  return (await (await database()).get("values", KEY)) as StoredCareer | undefined;
}

/** Store all of the change or, if the career is no longer at `revision`, none of it. */
export async function commit(revision: number, change: Change): Promise<boolean> {
  const transaction = (await database()).transaction(STORES, "readwrite", { durability: "strict" });
  const write = async (): Promise<boolean> => {
    const values = transaction.objectStore("values");
    const stored = (await values.get(KEY)) as StoredCareer | undefined;
    if ((stored?.revision ?? 0) !== revision) return false;
    // A request that fails aborts the transaction, which `done` then reports.
    const send = (request: Promise<unknown>) => void request.catch(() => {});
    try {
      for (const game of change.games ?? []) send(transaction.objectStore("games").put(game));
      for (const row of change.rows ?? []) send(transaction.objectStore("history").put(row));
      for (const each of change.reports ?? []) send(transaction.objectStore("reports").put(each));
      const { summary, milestones } = change.career;
      send(values.put({ summary, milestones, revision: revision + 1 }, KEY));
    } catch (error) {
      transaction.abort();
      throw error;
    }
    return true;
  };
  const [written] = await Promise.all([write(), transaction.done]);
  return written;
}

export async function readGame(id: string): Promise<StoredGame | undefined> {
  return (await database()).get("games", id);
}

export async function readReport(id: string): Promise<Report | undefined> {
  return (await database()).get("reports", id);
}

export async function hasGames(): Promise<boolean> {
  return (await (await database()).getAllKeys("games", null, 1)).length > 0;
}

/** Every game, a few at a time, so that they need not all be in memory at once. */
export async function* readGames(count: number): AsyncGenerator<StoredGame[]> {
  let games = await (await database()).getAll("games", null, count);
  for (let last = games.at(-1); last; last = games.at(-1)) {
    yield games;
    games = await (await database()).getAll("games", IDBKeyRange.lowerBound(last.id, true), count);
  }
}

export async function readAllRows(): Promise<Row[]> {
  return (await database()).getAll("history");
}

/** The newest `count` rows that are older than `after`. */
export async function readRows(count: number, after?: Row): Promise<Row[]> {
  const range = after && IDBKeyRange.upperBound([after.entry.finished, after.entry.id], true);
  const rows: Row[] = [];
  const byTime = (await database()).transaction("history").store.index("finished");
  let cursor = await byTime.openCursor(range, "prev");
  while (cursor && rows.push(cursor.value) < count) cursor = await cursor.continue();
  return rows;
}
