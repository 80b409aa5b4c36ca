/** How the coach's verdicts are worded and coloured. */

import { t } from "../i18n/index.ts";
import type { Grade, MoveVerdict, TurningPoint } from "../game/boundary.ts";

export const percent = (chance: number): number => Math.round(100 * chance);

/** `GameReview.svelte` sets these. */
export const colourOf = (verdict: MoveVerdict): string => `var(--verdict-${verdict})`;

/** `next` is the chart's next point. An estimated error is told by it, if the chart falls there. */
export function comment({ comment, better, proven, chance }: Grade, next?: number): string {
  const [before, after] = [percent(chance ?? 0), percent(next ?? 1)];
  return better && !proven && after < before
    ? t("coach.review.fell", { before, after })
    : t(comment);
}

export function turningStory({ own_error, before, after }: TurningPoint): string {
  const key = `coach.review.turning.${own_error ? "error" : "swing"}`;
  return t(key, { before: percent(before), after: percent(after) });
}
