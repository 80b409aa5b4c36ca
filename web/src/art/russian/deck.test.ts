import { readFileSync } from "node:fs";
import { brotliCompressSync } from "node:zlib";
import { expect, test } from "vitest";
import { russianDeck } from "./deck.ts";

const FILES = [...russianDeck().keys()].map((card) => [
  card,
  readFileSync(new URL(`../../../generated/russian/${card}.svg`, import.meta.url), "utf8"),
]);
const captured = (svg, pattern) => [...svg.matchAll(pattern)].map((match) => match[1]);

test.each(FILES)("%s defines once all that it refers to, and is cheap to paint", (_, svg) => {
  const references = new Set(captured(svg, /(?:href="|url\()#(\w+)/g));
  expect(captured(svg, / id="(\w+)"/g).toSorted()).toEqual([...references].toSorted());
  expect(svg).not.toMatch(/NaN|undefined|<filter|<mask|<image| style=/);
});

test("the deck is under 120 kB after Brotli", { timeout: 60_000 }, () => {
  const sizes = FILES.map(([, svg]) => brotliCompressSync(svg).length);
  expect(sizes.reduce((sum, size) => sum + size)).toBeLessThan(120_000);
});
