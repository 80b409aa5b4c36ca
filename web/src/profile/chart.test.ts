import { expect, test } from "vitest";
import { ticksAround } from "./chart.ts";

test.each([
  [[0], [0, 5, 10]],
  [
    [130, 1382],
    [0, 500, 1000, 1500],
  ],
  [
    [1210, 1382],
    [1200, 1300, 1400],
  ],
])("ticks enclose %j", (values, ticks) => expect(ticksAround(values)).toEqual(ticks));
