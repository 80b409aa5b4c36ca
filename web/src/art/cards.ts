import type { Card, Suit } from "../game/boundary.ts";

/** Lowest first. */
export const RANKS = ["2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A"] as const;
/** Black and red alternate, so that neighbours in a sorted hand differ. */
export const SUITS: readonly Suit[] = ["S", "H", "C", "D"];

export type Rank = (typeof RANKS)[number];

export function rankOf(card: Card): Rank {
  return card.slice(0, -1) as Rank;
}

export function suitOf(card: Card): Suit {
  return card.slice(-1) as Suit;
}
