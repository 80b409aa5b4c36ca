import { expect, test, vi } from "vitest";
import type { Row } from "../storage/database.ts";
import { grouped } from "./groups.ts";

vi.stubGlobal("navigator", { languages: ["en"] });

const row = (id: string, day: number, score?: string) =>
  ({
    entry: { id, finished: new Date(2026, 0, day, 12).getTime(), score: score && { id: score } },
  }) as Row;

test("each day's games of one score stand together, with the first game that had none", () => {
  const rows = [row("d", 2, "a"), row("c", 1, "a"), row("x", 1), row("b", 1, "a"), row("a", 1)];
  const ids = grouped(rows).map((group) => group.rows.map(({ entry }) => entry.id).join(""));
  expect(ids).toEqual(["d", "cba", "x"]);
});
