import { ESLint } from "eslint";
import { expect, test } from "vitest";

const eslint = new ESLint({ ruleFilter: ({ ruleId }) => ruleId === "no-restricted-syntax" });

test.for([
  ["table/New.svelte", 'import type { A } from "../profile/store.ts";', 1],
  ["table/New.svelte", 'import A from "../art/Suit.svelte";', 0],
  ["table/stage/new.ts", 'import "../words.ts";', 1],
  ["table/new.ts", 'import "./result/outcome.ts";', 1],
  ["coach/new.ts", 'void import("../puzzles/days.ts");', 1],
  ["coach/new.ts", 'type A = typeof import("../app/warmUp.ts");', 1],
  ["online/game/new.ts", 'export * from "../lobby/Lobby.svelte";', 1],
  ["online/game/new.ts", 'export { a } from "../../ranking/rows.ts";', 1],
  ["ranking/seasons/new.ts", 'import "../rows.ts";', 0],
  ["ranking/new.ts", 'import "./seasons/calendar.svelte.ts";', 1],
] as const)("in %s, %s breaks %i rules", { timeout: 120_000 }, async ([path, line, count]) => {
  const text = path.endsWith(".svelte") ? `<script lang="ts">${line}</script>` : line;
  const [{ messages }] = await eslint.lintText(text, { filePath: `src/${path}` });
  expect(messages.map(({ ruleId }) => ruleId)).toEqual(Array(count).fill("no-restricted-syntax"));
});
