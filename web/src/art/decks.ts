/** The decks' pictures, and which deck and letters the player sees. */

import type { Card } from "../game/boundary.ts";
import { t } from "../i18n/index.ts";
import type { Settings } from "../settings/schema.ts";
import { settings } from "../settings/settings.svelte.ts";
import { POKER_PICTURES, RUSSIAN_PICTURES } from "./pictures.ts";

export type Deck = Exclude<Settings["deck"], "auto">;

export function currentDeck(): Deck {
  return settings.deck === "auto" ? (t("language.deck") as Deck) : settings.deck;
}

export function hasCyrillicIndices(): boolean {
  return (settings.indices === "auto" ? t("language.indices") : settings.indices) === "cyrillic";
}

/** The address of a court's figure or an ace's ornament, where the deck has one. */
export function cardPicture(card: Card, deck: Deck): string | undefined {
  return (deck === "russian" ? RUSSIAN_PICTURES : POKER_PICTURES).get(card);
}
