/** Where a player stands on the ladder, which screens show without waiting for Python. */

import { RANKS, type Milestones, type Rank } from "../game/boundary.ts";

export function rankHeld(milestones: Milestones): Rank {
  return RANKS.findLast(({ id }) => milestones.ranks?.[id] !== undefined) ?? RANKS[0];
}

export function rankAbove(id: string): Rank | undefined {
  return RANKS[RANKS.findIndex((rank) => rank.id === id) + 1];
}

/** Progress towards `next`, from 0 to 1: the lesser of that in experience and in points. */
export function progressTo(next: Rank, sums: Omit<Rank, "id">): number {
  const held = RANKS[RANKS.indexOf(next) - 1] ?? RANKS[0];
  const parts = (["experience", "points"] as const)
    .filter((sum) => next[sum] > held[sum])
    .map((sum) => (sums[sum] - held[sum]) / (next[sum] - held[sum]));
  return Math.max(0, Math.min(1, ...parts));
}
