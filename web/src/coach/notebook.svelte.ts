/** The player's latest games with the coach's notes. Missing notes are made a move at a time. */

import type { HistoryEntry, Notes } from "../game/boundary.ts";
import { readGame, readRows } from "../profile/store.ts";
import { PythonError, WorkerFailure } from "../python/python.svelte.ts";
import { notesOf } from "./notes.ts";
import { ownerOf, Reviewing } from "./review.svelte.ts";

/** So many of the latest games are looked at, and so many are reviewed unasked. */
export const LATEST = 50;
const UNASKED = 20;

export interface NotedGame {
  entry: HistoryEntry;
  notes: Notes;
}

export class Notebook {
  /** Newest first. Null until storage has been read. */
  #games = $state.raw<{ entry: HistoryEntry; notes: Notes | null }[] | null>(null);
  /** While games are being reviewed. */
  progress = $state.raw<{ done: number; total: number } | null>(null);
  failure = $state.raw<WorkerFailure | null>(null);

  #review: Reviewing | undefined;
  #closed = false;

  get loaded(): boolean {
    return this.#games !== null;
  }

  /** Those that have been reviewed, newest first. */
  get games(): NotedGame[] {
    return (this.#games ?? []).flatMap(({ entry, notes }) => (notes ? { entry, notes } : []));
  }

  get unreviewed(): number {
    return (this.#games?.length ?? 0) - this.games.length;
  }

  /** Find the notes that there are, and make none. */
  async read(): Promise<void> {
    const rows = await readRows(LATEST).catch(() => []);
    const games = await Promise.all(
      rows.map(async ({ entry }) => ({ entry, notes: notesOf(await recordOf(entry)) })),
    );
    this.#games = games;
  }

  async open(): Promise<void> {
    await this.read();
    await this.review(UNASKED);
  }

  /** Review whichever of the latest `count` games lack notes. */
  async review(count = LATEST): Promise<void> {
    const waiting = (this.#games ?? []).slice(0, count).filter(({ notes }) => !notes);
    if (this.progress) return;
    this.failure = null;
    try {
      for (const [done, { entry }] of waiting.entries()) {
        this.progress = { done, total: waiting.length };
        const notes = await this.#notesOn(entry);
        if (this.#closed) return;
        this.#games = (this.#games ?? []).flatMap((game) =>
          game.entry !== entry ? game : notes ? { entry, notes } : [],
        );
      }
    } catch (error) {
      if (!(error instanceof WorkerFailure)) throw error;
      this.failure = error;
    } finally {
      this.progress = null;
    }
  }

  close(): void {
    this.#closed = true;
    this.#review?.stop();
  }

  /** Null for a game that cannot be reviewed, which must not hold up the rest. */
  async #notesOn(entry: HistoryEntry): Promise<Notes | null> {
    // Another tab may have reviewed it meanwhile.
    const record = await recordOf(entry);
    const known = notesOf(record);
    if (known || this.#closed) return known;
    const review = (this.#review = new Reviewing(record, ownerOf(record)));
    try {
      await review.run();
    } catch (error) {
      if (error instanceof WorkerFailure || !(error instanceof PythonError)) throw error;
    }
    return review.notes;
  }
}

const recordOf = async ({ id }: HistoryEntry): Promise<object> =>
  (await readGame(id).catch(() => undefined)) ?? {};
