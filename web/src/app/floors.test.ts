import { copyFileSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { ESLint } from "eslint";
import { expect, onTestFinished, test } from "vitest";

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

test("a folder may have 25 source files and no more", { timeout: 120_000 }, async () => {
  const cwd = mkdtempSync(join(tmpdir(), "floors-"));
  onTestFinished(() => rmSync(cwd, { recursive: true }));
  copyFileSync(new URL("../../floors.js", import.meta.url), join(cwd, "eslint.config.mjs"));
  for (const [folder, size] of Object.entries({ full: 25, over: 26 })) {
    mkdirSync(join(cwd, "src", folder), { recursive: true });
    const names = [...Array(size).keys(), "uncounted.test"];
    for (const name of names) writeFileSync(join(cwd, "src", folder, `${name}.ts`), "");
  }
  const results = await new ESLint({ cwd }).lintFiles(["src/full/0.ts", "src/over/0.ts"]);
  expect(results.flatMap(({ messages }) => messages.map(({ message }) => message))).toEqual([
    "over/ has 26 source files. Split it: the limit is 25.",
  ]);
});
