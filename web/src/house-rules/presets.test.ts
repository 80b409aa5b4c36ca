import { expect, test, vi } from "vitest";
import stored from "../../../tests/fixtures/rule-sets-1.json";
import { DEFAULT_RULES, RULE_CHOICES } from "../game/boundary.ts";
import { fitted, isPlayable } from "../game/rules.ts";
import { isPlayed, playing, PRESETS, wayOf } from "./presets.ts";

const TABLES = RULE_CHOICES.players.flatMap((players) =>
  [false, true].map((teams) => fitted({ ...DEFAULT_RULES, players, teams })),
);

test("each preset can be played at any table, and is then the only one marked", () => {
  for (const [id, way] of Object.entries(PRESETS)) {
    for (const rules of TABLES) {
      const table = playing(way, rules);
      expect([isPlayable(table.rules), table.rules.players]).toEqual([true, rules.players]);
      const marked = Object.entries(PRESETS).filter(([, other]) => isPlayed(other, table));
      expect(marked.map(([name]) => name)).toEqual([id]);
    }
  }
});

test("an option that can make no difference leaves the preset marked", () => {
  const rules = { ...DEFAULT_RULES, show_trump: true };
  expect(isPlayed({ rules: {} }, { rules, next_leader: "left" })).toBe(true);
  expect(isPlayed({ rules: {} }, { rules, next_leader: "right" })).toBe(false);
});

test("a saved set holds no table size", () => {
  const rules = { ...DEFAULT_RULES, players: 4, teams: true, draws: false };
  expect(wayOf({ rules, next_leader: "right" })).toEqual({
    rules: { draws: false },
    next_leader: "right",
  });
});

test("sets of format 1 open, and an import adds only those with new names", async () => {
  const local = new Map([["durak.rule-sets", JSON.stringify(stored)]]);
  vi.stubGlobal("localStorage", {
    getItem: (key: string) => local.get(key),
    setItem: (key: string, value: string) => local.set(key, value),
  });
  const { addSets, savedSets } = await import("./saved.svelte.ts");
  expect(savedSets()).toEqual(stored.sets);

  const added = { name: "Spades", rules: { spades_only: true } };
  expect(addSets([{ name: "Quick", rules: {} }, added])).toBe(1);
  expect(JSON.parse(local.get("durak.rule-sets") ?? "")).toEqual({
    format: 1,
    sets: [...stored.sets, added],
  });
});
