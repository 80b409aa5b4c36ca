/** The history, read a page at a time, newest first. It is kept while a replay is open. */

import type { Row } from "../storage/database.ts";
import { recorder } from "./profile.svelte.ts";
import { readRows } from "./store.ts";
import type { Summary } from "../game/boundary.ts";

const PAGE = 40;

class Pages {
  rows = $state.raw<Row[]>([]);

  #summary: Summary | undefined;
  #watched: string | undefined;

  /** Start again from the newest game, if the profile has changed. */
  async follow(summary: Summary): Promise<void> {
    if (summary === this.#summary) return;
    this.#summary = summary;
    const unsaved = [...recorder.unsaved.values()].flatMap(({ row }) => row ?? []).reverse();
    const stored = await readRows(PAGE).catch(() => []);
    if (summary === this.#summary) this.rows = [...unsaved, ...stored];
  }

  async more(): Promise<void> {
    const shown = this.rows;
    const older = await readRows(PAGE, shown.at(-1)).catch(() => []);
    if (shown === this.rows) this.rows = [...shown, ...older];
  }

  watch(id: string): void {
    this.#watched = id;
  }

  /** True once, for the game whose replay was opened last. */
  wasJustWatched(id: string): boolean {
    const watched = id === this.#watched;
    if (watched) this.#watched = undefined;
    return watched;
  }
}

export const pages = new Pages();
