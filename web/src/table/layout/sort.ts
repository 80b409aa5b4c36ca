/** The order of the cards in a hand, as the player likes it. */

import { rankOf, RANKS, suitOf } from "../../art/cards.ts";
import type { Card, Suit } from "../../game/boundary.ts";
import type { Settings } from "../../settings/schema.ts";

export type SortSettings = Pick<Settings, "sort" | "direction" | "trumps">;

/** Black and red in turn. */
const SUIT_CYCLE: readonly Suit[] = ["S", "H", "C", "D"];
const TRUMP_SIDE = { left: -1, mixed: 0, right: 1 };

/** `cards` are in the order they arrived, which is the order that "drawn" keeps. */
export function sortHand(cards: readonly Card[], trump: Suit, settings: SortSettings): Card[] {
  const direction = settings.direction === "ascending" ? 1 : -1;
  // Counting from the trump keeps the colours alternating when the trumps move to one end.
  const start = settings.trumps === "mixed" ? 0 : SUIT_CYCLE.indexOf(trump);
  const side = (card: Card) => (suitOf(card) === trump ? TRUMP_SIDE[settings.trumps] : 0);
  const suit = (card: Card) => (SUIT_CYCLE.indexOf(suitOf(card)) - start + 4) % 4;
  const rank = (card: Card) => direction * RANKS.indexOf(rankOf(card));
  const age = (card: Card) => direction * cards.indexOf(card);
  const orders = { suit: [side, suit, rank], rank: [side, rank, suit], drawn: [side, age] };
  const keys = orders[settings.sort];
  return cards.toSorted((a, b) => keys.map((key) => key(a) - key(b)).find(Boolean) ?? 0);
}
