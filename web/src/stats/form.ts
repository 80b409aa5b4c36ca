/** The lines of the form chart, from a summary's samples. */

import type { Sample, Summary } from "../game/boundary.ts";
import type { Point } from "../profile/chart.ts";

export type Measure = "rate" | "points";
export type Range = "recent" | "all";

/** A win rate is taken over this many samples, or as many as there are before it. */
const WINDOW = 10;

function samplesOf({ recent, samples }: Summary, range: Range): Sample[] {
  const last = recent.at(-1);
  if (range === "recent" || !last) return recent;
  return [...samples.filter(([games]) => games < last[0]), last];
}

export function formLine(summary: Summary, measure: Measure, range: Range): Point[] {
  const samples = samplesOf(summary, range);
  const fromTheStart = range === "all" || samples[0]?.[0] === 1;
  return samples.flatMap(([games, time, points, wins], index) => {
    if (measure === "points") return { games, time, value: points };
    const before = samples[index - WINDOW];
    if (!before && !fromTheStart) return [];
    const [gamesBefore, , , winsBefore] = before ?? [0, 0, 0, 0];
    return { games, time, value: (wins - winsBefore) / (games - gamesBefore) };
  });
}

/** How many games a win rate covers. */
export function gamesInWindow(summary: Summary, range: Range): number {
  return WINDOW * (range === "all" ? (summary.samples[0]?.[0] ?? 1) : 1);
}
