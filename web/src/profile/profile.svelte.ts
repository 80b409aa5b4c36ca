/** The player's profile, live. It loads with one read of storage, and without Python. */

import {
  NO_GAMES,
  type Career,
  type Milestones,
  type Report,
  type StoredGame,
  type Summary,
} from "../game/boundary.ts";
import { rankHeld } from "./catalogue.ts";
import { isCurrent, Recorder } from "./recorder.ts";
import { readCareer, readGame } from "./store.ts";

export type { Report };

/** The section of the milestones that lists solved puzzles by their ids. */
export const SOLVED_PUZZLES = "puzzles_solved";

let summary = $state.raw<Summary | null>(null);
let milestones = $state.raw<Milestones | null>(null);

export const profile = {
  /** The rank and the gifts are known. */
  get loaded(): boolean {
    return milestones !== null;
  },
  /** The statistics are known too. This comes later only after an update that counts anew. */
  get counted(): boolean {
    return summary !== null;
  },
  get summary(): Summary {
    return summary ?? NO_GAMES;
  },
  get milestones(): Milestones {
    return milestones ?? {};
  },
  /** The rank's id. */
  get rank(): string {
    return rankHeld(this.milestones).id;
  },
  get solvedPuzzles(): string[] {
    return Object.keys(this.milestones[SOLVED_PUZZLES] ?? {});
  },
  get streak(): number {
    return this.summary.streak;
  },
};

const otherTabs = new BroadcastChannel("durak.profile");

export const recorder = new Recorder((career, changed) => {
  show(career);
  if (!changed) return;
  otherTabs.postMessage(null);
  // Asking waits until there is something to lose, since some browsers put it to the player.
  void navigator.storage?.persist?.().catch(() => {});
});

function show(career: Career): void {
  milestones = career.milestones;
  if (isCurrent(career)) summary = career.summary;
}

/** Only reads, so that tabs of two releases do not count the games over each other for ever. */
async function glance(): Promise<void> {
  const stored = await readCareer().catch(() => undefined);
  if (stored) show(stored);
}

otherTabs.onmessage = () =>
  void recorder.inTurn<unknown>(() => (recorder.unsaved.size > 0 ? recorder.settle() : glance()));
void recorder
  .inTurn(() => glance().then(() => recorder.settle()))
  .catch((error: unknown) => console.warn("The games could not be counted:", error));

/**
 * Count a finished game. Asking again, from any tab, counts nothing and gives the same report.
 * It rejects with a `PythonError` only if Python failed or refused the record.
 */
export function recordGame<Game extends StoredGame>(record: Game): Promise<Report> {
  return recorder.record($state.snapshot(record) as StoredGame);
}

/** Note that something was reached, in a section of the milestones. The earliest time stays. */
export async function addMilestone(section: string, id: string, time = Date.now()): Promise<void> {
  await recorder.reach(section, id, time);
}

export async function findGame(id: string): Promise<StoredGame | undefined> {
  return recorder.unsaved.get(id)?.game ?? readGame(id).catch(() => undefined);
}
