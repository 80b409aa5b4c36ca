import { language } from "./languages.svelte.ts";

/** An operator's own words, which are one text for everyone or a text for each language. */
export function inOwnLanguage(words: string | Record<string, string>): string {
  return typeof words === "string" ? words : (words[language()] ?? Object.values(words)[0] ?? "");
}
