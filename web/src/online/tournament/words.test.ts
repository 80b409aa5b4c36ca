import { expect, test } from "vitest";
import { isResting } from "./words.ts";

const page = (results, me = {}, phase = "running") => ({
  phase,
  me: { state: "in", table: null, results: results.map((result) => ({ result })), ...me },
});

test("a player rests from their bye until they have a table again", () => {
  expect(isResting(page(["lost", "bye"]))).toBe(true);
  expect(isResting(page(["bye"], { table: "7QK2M9XD" }))).toBe(false);
  expect(isResting(page(["bye", "won"]))).toBe(false);
});

test("nobody rests who has left, or is looking on, or whose tournament is over", () => {
  expect(isResting(page(["bye"], { state: "left" }))).toBe(false);
  expect(isResting({ phase: "running", me: null })).toBe(false);
  expect(isResting(page(["bye"], {}, "finished"))).toBe(false);
});
