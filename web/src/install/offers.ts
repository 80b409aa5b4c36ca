/** Which offer or reminder is due, and which have been made. docs/formats.md lists what is stored. */

import { readLocal, writeLocal } from "../storage/local.ts";
import type { Way } from "./installation.svelte.ts";

const KEY = "offers";
const FORMAT = 1;
/** By then the player knows whether they like the game. */
const GAMES_BEFORE_INSTALLING = 3;
const MUCH_TO_LOSE = 50;

/**
 * `install`: let the browser install the game. `safari`: Safari may erase the profile, so install.
 * `arrival`: bring the profile from Safari into the new app. `export`: keep a copy.
 */
export type Offer = "install" | "safari" | "arrival" | "export";

export interface Situation {
  way: Way;
  isIPhone: boolean;
  games: number;
  puzzles: number;
}

interface Remembered {
  made: string[];
  /** How many of the games and solved puzzles are also in a file. */
  copied: number;
}

function remembered(): Remembered {
  const { made, copied } = Object(readLocal(KEY));
  return { made: Array.isArray(made) ? made : [], copied: Number.isFinite(copied) ? copied : 0 };
}

const remember = (changes: Partial<Remembered>): boolean =>
  writeLocal(KEY, { ...Object(readLocal(KEY)), ...remembered(), ...changes, format: FORMAT });

/** The offer to make now, which then counts as made. With no storage there is none, or it would nag. */
export function takeOffer({ way, isIPhone, games, puzzles }: Situation): Offer | undefined {
  const { made, copied } = remembered();
  const due: Record<Offer, boolean> = {
    arrival: isIPhone && way === "installed" && games + puzzles === 0,
    safari: isIPhone && way !== "installed" && games > 0,
    install: way === "prompt" && games >= GAMES_BEFORE_INSTALLING,
    // After each copy the profile has to double, so that a keen player is not reminded every week.
    export: games + puzzles - copied >= Math.max(MUCH_TO_LOSE, copied),
  };
  const offer = (Object.keys(due) as Offer[]).find((name) => due[name] && !made.includes(name));
  return offer && remember({ made: [...made, offer] }) ? offer : undefined;
}

/** The whole profile, of so many games and solved puzzles, has been saved to a file. */
export function noteExport(count: number): void {
  remember({ copied: count, made: remembered().made.filter((offer) => offer !== "export") });
}

/** So many new games and solved puzzles have come from a file. */
export function noteImport(count: number): void {
  remember({ copied: remembered().copied + count });
}
