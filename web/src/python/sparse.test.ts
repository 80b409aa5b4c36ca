import { expect, test } from "vitest";
import { expand, squeeze } from "./sparse.ts";

test.each([
  [0, []],
  [8192, []],
  [20_000, [0]],
  [20_000, [4095, 4096]],
  [20_000, [8192, 19_999]],
  [16_384, [16_383]],
])("%i bytes, set at %j, come back the same and lose their empty pages", (length, places) => {
  const memory = new Uint8Array(length);
  for (const place of places) memory[place] = 7;
  const squeezed = squeeze(memory);
  expect(expand(squeezed)).toEqual(memory);
  expect(squeezed.length).toBeLessThan(10 + 4096 * places.length);
});
