/** The sets of rules that the player has saved by name. The profile file carries them. */

import { readLocal, watchLocal, writeLocal } from "../storage/local.ts";
import type { Way } from "./presets.ts";

const KEY = "rule-sets";
const FORMAT = 1;

export type SavedSet = Way & { name: string };

let sets = $state.raw(read());
watchLocal(KEY, () => (sets = read()));

function read(): SavedSet[] {
  const stored: unknown = Object(readLocal(KEY)).sets;
  const isSet = (set: Partial<SavedSet> | null) => typeof set?.name === "string" && set.rules;
  return Array.isArray(stored) ? stored.filter(isSet) : [];
}

/** Where the browser keeps nothing, the sets last until the page is closed. */
function write(next: SavedSet[]): boolean {
  sets = next;
  return writeLocal(KEY, { format: FORMAT, sets });
}

export const savedSets = (): SavedSet[] => sets;

const has = (name: string): boolean => sets.some((set) => set.name === name);

/** It replaces a set of the same name. Says whether the browser kept it. */
export function saveSet(set: SavedSet): boolean {
  return write(
    has(set.name) ? sets.map((old) => (old.name === set.name ? set : old)) : [...sets, set],
  );
}

export function deleteSet(name: string): void {
  write(sets.filter((set) => set.name !== name));
}

/** Add those whose names are new here, and say how many there were. */
export function addSets(others: SavedSet[]): number {
  const before = sets.length;
  for (const set of others) if (!has(set.name)) saveSet(set);
  return sets.length - before;
}
