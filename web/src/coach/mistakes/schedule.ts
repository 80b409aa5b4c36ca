/** When each of a player's errors comes back. It is worked out from the days that it was tried. */

import type { Milestones } from "../../game/boundary.ts";

export const SOLVED = "mistakes_solved";
export const MISSED = "mistakes_missed";

/** The days until it is asked again, after each clean solution in a row. One more, and it is learnt. */
const GAPS = [1, 3, 7];
const NEW_A_DAY = 5;
const DAY_MS = 86_400_000;
/** A milestone's name has at most 100 characters. */
const KEY = /^(\d{4}-\d\d-\d\d)\/(\d{1,5})\/(.{1,80})$/;

export interface Mistake {
  /** The game's id, and how many moves were made before the error. */
  game: string;
  index: number;
}

export interface Schedule {
  /** Repeats first, and then the day's new ones in the order given. */
  due: Mistake[];
  /** In how many days more will be due, if ever. */
  wait: number | null;
  learnt: number;
}

/** The date by the device's own calendar. */
export const dateAt = (time: Date): string =>
  new Date(time.getTime() - time.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);

/** The name of the milestone that notes a try. */
export const keyOf = (date: string, mistake: Mistake): string => `${date}/${nameOf(mistake)}`;

const nameOf = ({ game, index }: Mistake): string => `${index}/${game}`;
const dayOf = (date: string): number => Date.parse(date) / DAY_MS;

/** For each day of a try, whether it was clean: solved with no wrong move and no help. */
type Tries = Map<number, boolean>;

function triesIn(milestones: Milestones): Map<string, { mistake: Mistake; tries: Tries }> {
  const found = new Map<string, { mistake: Mistake; tries: Tries }>();
  for (const section of [SOLVED, MISSED]) {
    for (const key of Object.keys(milestones[section] ?? {})) {
      const [, date = "", index, game = ""] = KEY.exec(key) ?? [];
      if (Number.isNaN(dayOf(date))) continue;
      const mistake = { game, index: Number(index) };
      const known = found.get(nameOf(mistake)) ?? { mistake, tries: new Map() };
      found.set(nameOf(mistake), known);
      known.tries.set(dayOf(date), section === SOLVED);
    }
  }
  return found;
}

/** The day on which it is next due. That is never, once it is learnt. */
function dueDay(tries: Tries): number {
  let [due, clean] = [-Infinity, 0];
  for (const [day, isClean] of [...tries].sort(([a], [b]) => a - b)) {
    if (!isClean) [due, clean] = [day + 1, 0];
    else if (day >= due) due = day + (GAPS[clean++] ?? Infinity);
  }
  return due;
}

/** `found` are the errors of the latest games. One that has been tried stays, however old. */
export function scheduleOf(found: Mistake[], milestones: Milestones, date: string): Schedule {
  const [today, tried] = [dayOf(date), triesIn(milestones)];
  const repeats = [...tried.values()]
    .map(({ mistake, tries }) => ({ mistake, day: dueDay(tries) }))
    .sort((a, b) => a.day - b.day);
  const begunToday = [...tried.values()].filter(({ tries }) => Math.min(...tries.keys()) === today);
  const fresh = found.filter((each) => !tried.has(nameOf(each)) && KEY.test(keyOf(date, each)));
  const taken = fresh.slice(0, Math.max(NEW_A_DAY - begunToday.length, 0));
  const next =
    taken.length < fresh.length ? today + 1 : repeats.find(({ day }) => day > today)?.day;
  return {
    due: [...repeats.flatMap(({ mistake, day }) => (day <= today ? mistake : [])), ...taken],
    wait: next === undefined || next === Infinity ? null : next - today,
    learnt: repeats.filter(({ day }) => day === Infinity).length,
  };
}
