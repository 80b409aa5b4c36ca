/** A profile's numbers, dates and facts in the player's language. */

import { cardName, suitName } from "../art/names.ts";
import type { Fact, OpponentLevel, Rank, Suit } from "../game/boundary.ts";
import { language, t } from "../i18n/index.ts";

export const number = (value: number, maximumFractionDigits = 0): string =>
  value.toLocaleString(language(), { maximumFractionDigits });

export const percent = (share: number): string =>
  share.toLocaleString(language(), { style: "percent" });

/** "+12", "−3", "0". */
export const signed = (value: number): string =>
  (value > 0 ? "+" : value < 0 ? "−" : "") + number(Math.abs(value));

/** English dates and times are written differently from one country to the next. */
const calendar = (): string =>
  navigator.languages.find((tag) => tag.match(/^(\w+)-[A-Z]{2}$/)?.[1] === language()) ??
  language();

export const day = (time: number, dateStyle: "full" | "long" | "medium" = "medium"): string =>
  new Date(time).toLocaleDateString(calendar(), { dateStyle });

export const clock = (time: number): string =>
  new Date(time).toLocaleTimeString(calendar(), { timeStyle: "short" });

export const levelName = (level: OpponentLevel): string =>
  t(level === "person" ? "career.person" : `levels.${level}`);

export function factText({ kind, values }: Fact): string {
  const { card, suit } = values;
  return t(`facts.${kind}`, {
    // A stored report's fact about Durak may name no deck, and is then about the usual one.
    deck: 36,
    ...values,
    ...(card && { card: cardName(String(card)) }),
    ...(suit && { suit: suitName(suit as Suit) }),
  });
}

/** "40 more experience and 12 more points". */
export function stillNeeded(next: Rank, sums: Omit<Rank, "id">): string {
  const experience = Math.max(0, next.experience - sums.experience);
  const points = Math.max(0, next.points - sums.points);
  if (experience + points === 0) return t("career.next.ready");
  return t("career.next.needs", { experience, points, both: String(experience * points > 0) });
}
