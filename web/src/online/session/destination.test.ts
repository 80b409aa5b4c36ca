import { expect, test } from "vitest";
import { addressOf, destinationAt } from "./destination.ts";

test.for([
  ["quick/perevodnoy/3", { variant: "perevodnoy", players: 3, teams: false, fast: false }],
  ["quick/podkidnoy/2x2/fast", { variant: "podkidnoy", players: 4, teams: true, fast: true }],
  ["quick/any", { fast: false }],
  ["quick/any/fast", { fast: true }],
] as const)("%s survives a reload", ([address, search]) => {
  const destination = destinationAt(address.split("/"));
  expect(destination).toEqual({ type: "quick", ...search });
  expect(addressOf(destination)).toBe(`table/${address}`);
});
