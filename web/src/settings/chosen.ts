/** When the player chose each setting, the "picture" and the "setup". An import goes by these times. */

import { readLocal, writeLocal } from "../storage/local.ts";

const KEY = "chosen";
const FORMAT = 1;

/** Milliseconds since 1970, by name. */
export type Chosen = Partial<Record<string, number>>;

export function chosen(): Chosen {
  const times = Object.entries(Object(Object(readLocal(KEY)).times));
  return Object.fromEntries(times.filter(([, time]) => typeof time === "number")) as Chosen;
}

export function dateChoices(times: Chosen): void {
  writeLocal(KEY, { format: FORMAT, times: { ...chosen(), ...times } });
}

/** A choice is dated after the one that it replaces, even if that came from a clock running ahead. */
export function noteChoices(...names: string[]): void {
  const before = chosen();
  const now = (name: string) => Math.max(Date.now(), (before[name] ?? 0) + 1);
  dateChoices(Object.fromEntries(names.map((name) => [name, now(name)])));
}
