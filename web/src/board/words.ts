import { rankOf, suitOf } from "../art/cards.ts";
import { rankLabel } from "../art/names.ts";
import type { Card, Frame, Gaps } from "../game/boundary.ts";
import { t, type Values } from "../i18n/index.ts";
import { settings } from "../settings/settings.svelte.ts";

const SIGNS = { S: "♠", H: "♥", C: "♣", D: "♦" };

/** The selector keeps a phone from drawing the sign as an emoji. */
const short = (card: Card): string => `${rankLabel(rankOf(card))}${SIGNS[suitOf(card)]}\ufe0e`;

/** A message whose values may be cards. */
export function faultText({ key, values }: { key: string; values: Values }): string {
  const cards = ["card", "cover"].filter((name) => name in values);
  const named = Object.fromEntries(cards.map((name) => [name, short(String(values[name]))]));
  return t(key, { ...values, ...named });
}

/** `place` counts clockwise from the viewer's own seat. */
export function seatName(place: number, players: number): string {
  if (place === 0) return t("board.you");
  return players === 2 ? t("board.opponent") : t("avatars.numbered", { number: place + 1 });
}

/** With the seats named as in the editor, and no bot to lend a face or seem to think. */
export function nameless(frame: Frame): Frame {
  const { length } = frame.players;
  const players = frame.players.map((player, seat) => {
    const place = (seat - (frame.seat ?? 0) + length) % length;
    if (place === 0) return { ...player, avatar: settings.avatar };
    return { name: seatName(place, length), avatar: "", bot: null };
  });
  return { ...frame, players };
}

/** How each thing that a position leaves out is treated. */
export function gapLines({ hands, discard, trump_card }: Gaps): string[] {
  const lines = [
    ...(hands > 0 ? [t("board.gap.hands", { count: hands })] : []),
    ...(discard > 0 ? [t("board.gap.discard", { count: discard })] : []),
    ...(trump_card ? [t("board.gap.trump_card")] : []),
    ...(discard > 0 || trump_card ? [t("board.gap.guessed")] : []),
  ];
  return lines.length > 0 ? lines : [t("board.gap.none")];
}
