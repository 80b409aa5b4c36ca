/** The lines of the form chart, from a summary's samples. */

import type { Sample, Summary } from "../game/boundary.ts";

export type Measure = "rate" | "points";
export type Range = "recent" | "all";

export interface Point {
  games: number;
  time: number;
  value: number;
}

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

/** Three to five round values that enclose all of `values`. */
export function ticksAround(values: number[]): number[] {
  const [least, most] = [Math.min(...values), Math.max(...values)];
  const rough = Math.max(most - least, 10) / 3;
  const power = 10 ** Math.floor(Math.log10(rough));
  const step = power * ([1, 2, 5].find((factor) => factor * power >= rough) ?? 10);
  const first = Math.floor(least / step);
  const steps = Math.max(2, Math.ceil(most / step) - first);
  return Array.from({ length: steps + 1 }, (_, index) => (first + index) * step);
}
