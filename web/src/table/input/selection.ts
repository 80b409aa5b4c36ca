/** Reading the choices: which cards may be picked together, and the chips that offer them. */

import { rankOf, RANKS, suitOf } from "../../art/cards.ts";
import type { Card, Choices, Move, Play, Suit } from "../../game/boundary.ts";

export type Several = NonNullable<Choices["several"]>;

/** Cards that one tap on a chip lays together. */
export interface Bundle {
  cards: Card[];
  /** The rank that they share, if they do. */
  rank: string | null;
  /** No other card could have taken the place of one of them. */
  whole: boolean;
}

export function offers(choices: Choices | null, kind: Play["kind"]): boolean {
  const plays = Object.values(choices?.plays ?? {}).flat();
  return plays.some((play) => play.kind === kind);
}

/** The kinds of move on offer that pass the attack on. Each has a place of its own on the table. */
export function waysToPass(choices: Choices | null): Play["kind"][] {
  const plays = Object.values(choices?.plays ?? {}).flat();
  return [...new Set(plays.flatMap((play) => ("to" in play ? [play.kind] : [])))]
    .toSorted()
    .toReversed();
}

export function groupOf(card: Card, several: Several | null | undefined): Card[] | undefined {
  return several?.groups.find((group) => group.includes(card));
}

/** The selection after a touch on `card`, or null if there is no room for it. */
export function toggled(selected: Card[], card: Card, several: Several): Card[] | null {
  if (selected.includes(card)) return selected.filter((other) => other !== card);
  // A card from another group starts afresh.
  const kept = selected.filter((other) => groupOf(card, several)?.includes(other));
  return kept.length < several.limit ? [...kept, card] : null;
}

export function moveOf(cards: Card[], several: Several): Move {
  return [several.kind, ...cards].join(" ");
}

/** A bundle for each rank held more than once, lowest first, then one for a whole mixed group. */
export function bundles({ groups, limit }: Several, trump: Suit): Bundle[] {
  if (limit < 2) return [];
  const isTrump = (card: Card) => Number(suitOf(card) === trump);
  const sameRank = RANKS.flatMap((rank) => {
    const held = groups.flat().filter((card) => rankOf(card) === rank);
    const cards = held.toSorted((a, b) => isTrump(a) - isTrump(b)).slice(0, limit);
    return held.length > 1 ? [{ cards, rank, whole: held.length <= limit }] : [];
  });
  const mixed = groups.filter((group) => new Set(group.map(rankOf)).size > 1);
  const fitting = mixed.filter((group) => group.length <= limit);
  return [...sameRank, ...fitting.map((cards) => ({ cards, rank: null, whole: true }))];
}
