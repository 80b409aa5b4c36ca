import { expect, test } from "vitest";
import { arc, pathData, symmetric, walk } from "./curve.ts";

test("a walk takes even steps round a corner", () => {
  const steps = walk("0,0 30,0! 30,10", { gap: 10 });
  const rounded = steps.map(({ x, y }) => `${Math.round(x)},${Math.round(y)}`);
  expect(rounded).toEqual(["0,0", "10,0", "20,0", "30,0", "30,10"]);
});

test("a curve through points of a circle stays on it", () => {
  for (const { x, y } of walk(arc(100, -90, 90), { count: 50 })) {
    expect(Math.hypot(x, y)).toBeCloseTo(100, 0);
  }
});

test("a symmetric curve shares the points on its axis", () => {
  expect(symmetric("0,0! 5,10 0,15")).toBe("-5.0,10.0 0.0,0.0! 5.0,10.0 0.0,15.0");
});

test("a slip of the pen is named", () => {
  expect(() => pathData("0,0 5 10,0")).toThrow('"5" is not a point');
});
