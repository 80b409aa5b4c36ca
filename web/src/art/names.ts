/** What cards and players are called, in the player's language. */

import type { Card, Player, Suit } from "../game/frame.ts";
import { hasMessage, t } from "../i18n/index.ts";
import { rankOf, suitOf } from "./cards.ts";
import { hasCyrillicIndices } from "./decks.ts";

const CYRILLIC: Record<string, string> = { J: "В", Q: "Д", K: "К", A: "Т" };

/** "seven of clubs", "семёрка треф". */
export function cardName(card: Card): string {
  return t(`cards.of.${suitOf(card)}`, { rank: t(`cards.rank.${rankOf(card)}`) });
}

export function suitName(suit: Suit): string {
  return t(`cards.suit.${suit}`);
}

/** The rank as a card's corner shows it. */
export function rankLabel(rank: string): string {
  return hasCyrillicIndices() ? (CYRILLIC[rank] ?? rank) : rank;
}

export function playerName({ name, avatar, bot }: Player): string {
  if (name.trim()) return name.trim();
  if (!bot) return t("avatars.player");
  return t(hasMessage(`avatars.${avatar}`) ? `avatars.${avatar}` : "avatars.bot");
}
