/** What cards and players are called, in the player's language. */

import { LEVELS, type Card, type Player, type Suit } from "../game/boundary.ts";
import { hasMessage, inEveryLanguage, t } from "../i18n/index.ts";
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

const wordsOf = (text: string): string[] =>
  text
    .normalize("NFKC")
    .toLowerCase()
    .match(/\p{L}+/gu) ?? [];

const saysBot = (name: string): boolean =>
  inEveryLanguage("avatars", ["bot"]).some((bot) => wordsOf(name).includes(bot.toLowerCase()));

/** "Master", "Новичок" or "Olga (bot)", as a person's name. */
function soundsLikeBot(name: string): boolean {
  const words = wordsOf(name);
  const levels = inEveryLanguage("levels", LEVELS);
  return levels.some((level) => wordsOf(level).join() === words.join()) || saysBot(name);
}

/** The server calls a nameless guest, or one whose name is hidden, "Guest 4821". */
export const translatedName = (name: string): string =>
  name.replace(/^Guest (\d{4})$/, (_, number: string) => t("avatars.guest", { number }));

export function playerName({ name, avatar, bot, program }: Player): string {
  if (program) return saysBot(name) ? name : t("online.botName", { name }).trim();
  if (!bot && soundsLikeBot(name)) return t("avatars.person", { name: name.trim() });
  if (name.trim()) return translatedName(name.trim());
  if (!bot) return t("avatars.player");
  return t(hasMessage(`avatars.${avatar}`) ? `avatars.${avatar}` : "avatars.bot");
}
