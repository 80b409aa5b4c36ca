/** Counts each finished game exactly once, whatever happens to this tab or to its storage. */

import { python } from "../python/python.svelte.ts";
import type { Row } from "../storage/database.ts";
import { warnOfStorage } from "../ui/notices.svelte.ts";
import {
  NO_GAMES,
  type Career,
  type Milestones,
  type Report,
  type StoredGame,
} from "../game/boundary.ts";
import { recountStored } from "./counting.ts";
import * as store from "./store.ts";

const FRESH: store.StoredCareer = { summary: NO_GAMES, milestones: {}, revision: 0 };

export const isCurrent = ({ summary }: Career): boolean => summary?.version === NO_GAMES.version;

/** Counting treats a failed read of storage as finding nothing. */
const orNothing = <T>(read: Promise<T>): Promise<T | undefined> => read.catch(() => undefined);

export class Recorder {
  /** What storage has not accepted yet. Each later change tries again. */
  readonly unsaved = new Map<string, { game: StoredGame; row?: Row; report?: Report }>();
  #reached: [section: string, id: string, time: number][] = [];
  /** What to build on if storage stops answering. */
  #lastRead = FRESH;
  #queue: Promise<unknown> = Promise.resolve();
  readonly show: (career: Career, changed: boolean) => void;

  constructor(show: (career: Career, changed: boolean) => void) {
    this.show = show;
  }

  /** This tab makes one change at a time. Another tab's change shows in the revision. */
  inTurn<T>(work: () => Promise<T>): Promise<T> {
    const result = this.#queue.then(work);
    this.#queue = result.catch(() => {});
    return result;
  }

  record(game: StoredGame): Promise<Report> {
    return this.inTurn(async () => {
      const waiting = this.unsaved.get(game.id) ?? { game };
      this.unsaved.set(game.id, waiting);
      try {
        const { summary, milestones } = await this.settle();
        return (
          (await orNothing(store.readReport(game.id))) ??
          waiting.report ??
          (await python.call("profile.recall", { game, summary, milestones }))
        );
      } catch (error) {
        // The caller still has the game, and one that Python refuses must not block the next.
        if (!waiting.report) this.unsaved.delete(game.id);
        throw error;
      }
    });
  }

  reach(section: string, id: string, time: number): Promise<unknown> {
    return this.inTurn(() => {
      this.#reached.push([section, id, time]);
      return this.settle();
    });
  }

  /** Bring storage up to date, if it lets us, and show the career. Call this `inTurn`. */
  async settle(): Promise<store.StoredCareer> {
    for (;;) {
      const stored = (await store.readCareer().catch(() => this.#lastRead)) ?? FRESH;
      this.#lastRead = stored;
      const change = await this.#changeFrom(stored);
      const saved = change && (await store.commit(stored.revision, change).catch(() => null));
      if (saved === false) continue;
      if (saved) this.#forgetUnsaved();
      else if (change) warnOfStorage();
      const career = change?.career ?? stored;
      const settled = { ...career, revision: stored.revision + Number(saved === true) };
      if (saved) this.#lastRead = settled;
      this.show(career, saved === true);
      return settled;
    }
  }

  #forgetUnsaved(): void {
    this.unsaved.clear();
    this.#reached = [];
  }

  /** All that the stored career lacks, or null if that is nothing. */
  async #changeFrom(stored: store.StoredCareer): Promise<store.Change | null> {
    const stale = stored === FRESH ? await orNothing(store.hasGames()) : !isCurrent(stored);
    const base = stale ? await recountStored(stored.milestones) : { career: stored };
    const change: Required<store.Change> = { games: [], rows: [], reports: [], ...base };
    for (const [id, waiting] of this.unsaved) {
      if (await orNothing(store.readGame(id))) {
        this.unsaved.delete(id);
        delete waiting.report;
        continue;
      }
      const { summary, milestones } = change.career;
      const args = { game: waiting.game, summary, milestones };
      const { game, entry, report, ...career } = await python.call("profile.record", args);
      Object.assign(waiting, { game, row: { entry, points: report.points.change }, report });
      change.career = career;
      change.games.push(game);
      change.rows.push({ entry, points: report.points.change });
      change.reports.push(report);
    }
    change.career = { ...change.career, milestones: this.#withReached(change.career.milestones) };
    return stale || change.games.length + this.#reached.length > 0 ? change : null;
  }

  #withReached(milestones: Milestones): Milestones {
    return this.#reached.reduce(
      (all, [section, id, time]) => ({ ...all, [section]: { [id]: time, ...all[section] } }),
      milestones,
    );
  }
}
