import { describe, expect, test } from "vitest";
import { BURST, Intent, isForFormer, REACTION, REFLEX, REPEAT } from "./intent.ts";

const GAPS = Array.from({ length: 41 }, (_, index) => 50 + 10 * index);
const HERE = { x: 200, y: 700 };
const sight = (meaning, since = -Infinity, control = {}) => ({ control, meaning, since });

/** The gaps at which a second press counts, after a first one on `first`. */
function gapsThatCount([firstWhere, first], [where, second]) {
  return GAPS.filter((gap) => {
    const intent = new Intent();
    expect(intent.press({ time: 0, where: firstWhere }, first)).toBe(true);
    return intent.press({ time: gap, where }, second);
  });
}

describe.each([
  ["a finger", HERE, { x: 212, y: 688 }, { x: 236, y: 700 }],
  ["a key", "Enter", "Enter", "KeyT"],
])("%s", (_, first, again, elsewhere) => {
  const nine = sight("9S");

  test("does not press what has taken the place of its target", () => {
    expect(gapsThatCount([first, nine], [again, sight("AH")])).toEqual([]);
    expect(gapsThatCount([first, nine], [again, sight("9S")])).toEqual([]);
  });

  test("does not press the same button once that means something else", () => {
    const take = sight("take, first bout");
    const returned = { ...take, meaning: "take, second bout" };
    expect(gapsThatCount([first, take], [again, returned])).toEqual([]);
  });

  test("presses an unchanged button as often as it likes", () => {
    const step = sight("next move");
    expect(gapsThatCount([first, step], [again, step])).toEqual(GAPS);
  });

  test("makes a second move elsewhere at any speed", () => {
    expect(gapsThatCount([first, nine], [elsewhere, sight("JC")])).toEqual(GAPS);
  });

  test("presses the newcomer after a pause", () => {
    const intent = new Intent();
    intent.press({ time: 0, where: first }, nine);
    expect(intent.press({ time: REPEAT + 1, where: again }, sight("AH"))).toBe(true);
  });
});

test("a control that has just moved is pressed only once it can have been seen", () => {
  const counted = gapsThatCount([HERE, sight("JC")], [{ x: 80, y: 700 }, sight("AH", 0)]);
  expect(counted).toEqual(GAPS.filter((gap) => gap >= REACTION));
});

test("a press follows a control that has moved, unless it could be for the newcomer", () => {
  const [six, ace] = [{}, {}];
  const followed = (now) => GAPS.filter((gap) => isForFormer(six, now, gap));
  expect(followed(ace)).toEqual(GAPS.filter((gap) => gap < REFLEX));
  expect(followed(six)).toEqual(GAPS.filter((gap) => gap < REACTION));
});

test.each(GAPS)("in a burst of taps %i ms apart only the first counts", (gap) => {
  const intent = new Intent();
  const rematch = sight("rematch");
  intent.press({ time: 0, where: HERE }, sight("to the result"));
  let time = gap;
  while (!intent.press({ time, where: HERE }, rematch)) time += gap;
  expect(time).toBe((Math.floor(BURST / gap) + 1) * gap);
});

test("the pause after a slow press is counted from its end", () => {
  const intent = new Intent();
  intent.press({ time: 0, where: HERE }, sight("9S"));
  intent.release(300);
  expect(intent.press({ time: 750, where: HERE }, sight("AH"))).toBe(false);
});

test("a key that is held down never moves on to another control", () => {
  const intent = new Intent();
  intent.press({ time: 0, where: "Enter" }, sight("give up"));
  expect(intent.press({ time: 5000, where: "Enter", held: true }, sight("confirm"))).toBe(false);
});

test("an arrow key between two presses of Enter shows that the second was aimed", () => {
  const intent = new Intent();
  intent.press({ time: 0, where: "Enter" }, sight("9S"));
  intent.press({ time: 40, where: "ArrowLeft" }, sight(""));
  expect(intent.press({ time: 80, where: "Enter" }, sight("JC"))).toBe(true);
});
