import { LONGEST_GOAL, type Goal } from "../game/boundary.ts";

/** A stored goal, or null if it is not one that a match can have. */
export function readGoal(stored: unknown): Goal | null {
  const { kind, count } = Object(stored);
  const isCount = Number.isInteger(count) && count >= 1 && count <= LONGEST_GOAL;
  return isCount && (kind === "games" || kind === "losses") ? { kind, count } : null;
}
