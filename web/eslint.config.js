import js from "@eslint/js";
import svelte from "eslint-plugin-svelte";
import { defineConfig } from "eslint/config";
import globals from "globals";
import ts from "typescript-eslint";
import floors from "./floors.js";

const CHECK = "public/browser-check.js";

export default defineConfig(
  { ignores: ["generated", "test-results"] },
  js.configs.recommended,
  { ignores: [CHECK], extends: [ts.configs.strict] },
  svelte.configs.recommended,
  floors,
  { languageOptions: { globals: { ...globals.browser, ...globals.node } } },
  {
    // It has to parse in the browsers that it turns away, and there `catch` needs a name.
    files: [CHECK],
    languageOptions: { ecmaVersion: 5, sourceType: "script" },
    rules: { "no-unused-vars": ["error", { caughtErrors: "none" }] },
  },
  {
    files: ["**/*.svelte", "**/*.svelte.ts"],
    languageOptions: { parserOptions: { parser: ts.parser } },
  },
);
