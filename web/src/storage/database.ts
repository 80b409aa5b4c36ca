/** The device's IndexedDB. docs/formats.md lists what it holds. */

import { openDB, type DBSchema, type IDBPDatabase } from "idb";
import type { HistoryEntry, Report, StoredGame } from "../game/boundary.ts";

const NAME = "durak";
const VERSION = 2;

/** A line of the history, with the points that the game brought. */
export interface Row {
  entry: HistoryEntry;
  points: number;
}

export interface Schema extends DBSchema {
  /** Single things by name, such as the saved game. */
  values: { key: string; value: unknown };
  /** The profile's finished games, what was shown after each, and their lines in the history. */
  games: { key: string; value: StoredGame };
  reports: { key: string; value: Report };
  history: {
    key: [counted: number, id: string];
    value: Row;
    indexes: { finished: [finished: number, id: string] };
  };
}

export type Database = IDBPDatabase<Schema>;

let opened: Promise<Database> | undefined;

/** Rejects where the browser offers no storage. Callers warn, and carry on in memory. */
export function database(): Promise<Database> {
  opened ??= open().catch((error: unknown) => {
    opened = undefined;
    throw error;
  });
  return opened;
}

async function open(): Promise<Database> {
  const connection = await openDB<Schema>(NAME, VERSION, {
    upgrade(created, from, _to, transaction) {
      if (from < 1) {
        created.createObjectStore("values");
        created.createObjectStore("games", { keyPath: "id" });
        created.createObjectStore("reports", { keyPath: "game" });
        created.createObjectStore("history", { keyPath: ["entry.counted", "entry.id"] });
      }
      // An online game may be fetched, and so counted, days after it was played.
      transaction.objectStore("history").createIndex("finished", ["entry.finished", "entry.id"]);
    },
    // A newer release in another tab is waiting to migrate.
    blocking() {
      connection.close();
      opened = undefined;
    },
    terminated() {
      opened = undefined;
    },
  });
  return connection;
}
