/** All that can be said at a table. There is no free text, and so nothing to moderate. */

import type { Saying } from "../../game/boundary.ts";

export const PHRASES = [
  ...["hello", "good_luck", "nice", "thanks", "oops", "hurry"],
  ...["thinking", "no_trumps", "epaulettes", "moment", "good_game", "again"],
];

export const EMOJI = [
  ...["smile", "laugh", "cool", "think", "shock", "cry"],
  ...["angry", "sleep", "thumbs_up", "clap", "handshake", "fire"],
];

export const emojiPicture = (emoji: string): string =>
  new URL(`./emoji/${emoji}.svg`, import.meta.url).href;

export const GIFTS = ["tea", "baranki", "ice_cream", "rose", "cup", "tomato"];

export const giftPicture = (gift: string): string =>
  new URL(`./gifts/${gift}.svg`, import.meta.url).href;

/** The server passes on any id, and a newer page may know more of them. */
export function isKnown({ kind, item }: Saying): boolean {
  if (kind === "phrase") return PHRASES.includes(item);
  return kind === "emoji" ? EMOJI.includes(item) : kind === "gift" && GIFTS.includes(item);
}
