/** The rules and level of the last game, which Play uses again. */

import { fitSeats } from "../cast/seats.ts";
import { DEFAULT_RULES, LEVELS, NEXT_LEADERS, type Setup } from "../game/boundary.ts";
import { isPlayable } from "../game/rules.ts";
import { readGoal } from "../score/goal.ts";
import { noteChoices } from "../settings/chosen.ts";
import { readLocal, writeLocal } from "../storage/local.ts";

const SETUP_FORMAT = 1;

/** The choice in memory, while the browser refuses to store it. */
let unstored: Setup | null = null;

export function lastSetup(): Setup {
  const stored: Partial<Setup> = unstored ?? Object(readLocal("setup"));
  const rules = { ...DEFAULT_RULES, ...stored.rules };
  const playable = isPlayable(rules) ? rules : DEFAULT_RULES;
  const seats = fitSeats(stored.seats, playable.players - 1);
  return {
    ...(seats.some(Boolean) && { seats }),
    rules: playable,
    level: LEVELS.find((level) => level === stored.level) ?? "casual",
    next_leader: NEXT_LEADERS.find((rule) => rule === stored.next_leader) ?? "left",
    goal: readGoal(stored.goal),
  };
}

/** Null if the player has never chosen one. */
export const chosenSetup = (): Setup | null =>
  (unstored ?? readLocal("setup")) ? lastSetup() : null;

export function rememberSetup(setup: Setup): void {
  noteChoices("setup");
  unstored = writeLocal("setup", { format: SETUP_FORMAT, ...setup }) ? null : setup;
}
