import { expect, test, vi } from "vitest";
import { roomTable } from "./usualTable.ts";

vi.mock("../connection/memory.ts", () => ({
  memory: {
    read: () => ({
      table: { rules: { variant: "perevodnoy", players: 4, teams: true }, clock: 60 },
    }),
  },
}));

test("a new room keeps the last table's rules and clock, but not its teams", () => {
  const { rules, clock } = roomTable();
  expect(rules).toEqual({ variant: "perevodnoy", players: 6 });
  expect(clock).toBe(60);
});
