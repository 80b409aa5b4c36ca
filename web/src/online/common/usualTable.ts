import {
  DEFAULT_RULES,
  type Rules,
  type TableOptions,
  type TableSetup,
} from "../../game/boundary.ts";
import { changesOf, fitted, isPlayable } from "../../game/rules.ts";
import { readGoal } from "../../score/goal.ts";
import { memory } from "../connection/memory.ts";

/** The table that the player last set up, perhaps for another number of players. */
export function usualTable(changes: Partial<Rules> = {}): TableSetup {
  const last = memory.read().table;
  const rules = fitted({ ...DEFAULT_RULES, ...last.rules, ...changes });
  return setupOf({ ...last, rules: isPlayable(rules) ? rules : { ...DEFAULT_RULES, ...changes } });
}

/** A new room's table suits whoever comes: a host can deal for fewer, and nobody needs a partner. */
export const roomTable = (): TableSetup => usualTable({ players: 6, teams: false });

export function setupOf(options: TableOptions): TableSetup {
  const { rules, clock, reserve, untimed = false, next_leader = "left", goal } = options;
  const chosen = changesOf(rules) as Rules;
  return { rules: chosen, clock, reserve, untimed, next_leader, goal: readGoal(goal) };
}
