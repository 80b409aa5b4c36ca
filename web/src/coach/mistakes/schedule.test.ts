import { expect, test } from "vitest";
import fixture from "../../../../tests/fixtures/coach-1.json";
import { keyOf, MISSED, scheduleOf, SOLVED } from "./schedule.ts";

const error = { game: "a/b", index: 4 };
const date = (day: number) => new Date(Date.UTC(2026, 2, day)).toISOString().slice(0, 10);
const tries = (days: number[], mistake = error) =>
  Object.fromEntries(days.map((day) => [keyOf(date(day), mistake), 0]));

/** The days of a spring on which it is asked, if it is solved at once on all but `missedOn`. */
function askedOn(missedOn: number[]): number[] {
  const asked: number[] = [];
  for (let day = 1; day < 90; day++) {
    const missed = asked.filter((each) => missedOn.includes(each));
    const milestones = { [SOLVED]: tries(asked), [MISSED]: tries(missed) };
    if (scheduleOf([error], milestones, date(day)).due.length > 0) asked.push(day);
  }
  return asked;
}

test("an error comes back after 1, 3 and 7 days, and a miss starts it again", () => {
  expect(askedOn([])).toEqual([1, 2, 5, 12]);
  expect(askedOn([5])).toEqual([1, 2, 5, 6, 7, 10, 17]);
  const learnt = scheduleOf([error], { [SOLVED]: tries([1, 2, 5, 12]) }, date(13));
  expect(learnt).toEqual({ due: [], wait: null, learnt: 1 });
});

test("solving it early on another device does not hurry it on", () => {
  expect(scheduleOf([error], { [SOLVED]: tries([1, 2, 3, 4]) }, date(4)).wait).toBe(1);
});

test("a day brings five new errors at most, after the repeats", () => {
  const found = Array.from({ length: 8 }, (_, index) => ({ game: "new", index }));
  const repeat = tries([1]);
  expect(scheduleOf(found, { [SOLVED]: repeat }, date(2)).due).toEqual([
    error,
    ...found.slice(0, 5),
  ]);
  const today = Object.assign(tries([1, 2]), ...found.slice(0, 5).map((each) => tries([2], each)));
  expect(scheduleOf(found, { [SOLVED]: today }, date(2))).toMatchObject({ due: [], wait: 1 });
});

test("the fixture's tries are read, and keys that are no tries are ignored", () => {
  const junk = { "2026-13-45/0/x": 0, constructor: 0, "": 0 };
  const milestones = {
    ...fixture.milestones,
    [MISSED]: { ...fixture.milestones[MISSED], ...junk },
  };
  expect(scheduleOf([], milestones, date(9))).toEqual({ due: [], wait: 1, learnt: 0 });
  expect(scheduleOf([], milestones, date(10)).due).toEqual([{ game: "c0ac4001", index: 0 }]);
});
