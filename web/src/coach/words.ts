/** How the coach's verdicts are worded and coloured. */

import { t } from "../i18n/index.ts";
import type { Grade, MoveVerdict, TurningPoint } from "../game/boundary.ts";
import { reasonText } from "../table/words.ts";

export const percent = (chance: number): number => Math.round(100 * chance);

const COLOURS: Record<MoveVerdict, string> = {
  forced: "var(--ink-soft)",
  best: "var(--good)",
  good: "var(--ink-soft)",
  inaccuracy: "#f4dd7a",
  mistake: "#ffb26b",
  blunder: "#ff9187",
};

export const colourOf = (verdict: MoveVerdict): string => COLOURS[verdict];

/** The review of a game of the profile, opened at one of its moves. */
export const addressOf = (game: string, index: number): string =>
  `review/${encodeURIComponent(game)}/${index}`;

/** The verdict in a sentence, and the most telling fact behind it. */
export function remarkOn(grade: Grade, next?: number): string {
  if (grade.merit) return reasonText(grade.merit);
  const said = comment(grade, next);
  // A drawback speaks of "that" move, so nothing may come between them.
  if (grade.drawback) return `${reasonText(grade.drawback)} ${said}`;
  return grade.stake ? `${said} ${reasonText(grade.stake)}` : said;
}

/** `next` is the chart's next point. An estimated error is told by it, if the chart falls there. */
function comment({ comment, better, proven, chance }: Grade, next?: number): string {
  const [before, after] = [percent(chance ?? 0), percent(next ?? 1)];
  return better && !proven && after < before
    ? t("coach.review.fell", { before, after })
    : t(comment);
}

export function turningStory({ own_error, before, after }: TurningPoint): string {
  const key = `coach.review.turning.${own_error ? "error" : "swing"}`;
  return t(key, { before: percent(before), after: percent(after) });
}
