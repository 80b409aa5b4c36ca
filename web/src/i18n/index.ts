/** Translation. The key "table.take" is the entry "take" of `en/table.json`, in ICU syntax. */

import { IntlMessageFormat } from "intl-messageformat";
import type { LANGUAGES } from "../game/boundary.ts";
import { settings } from "../settings/settings.svelte.ts";

export type Language = (typeof LANGUAGES)[number];
export type Values = Record<string, string | number | boolean | Date | null>;

const files = import.meta.glob<Record<string, string>>("./*/*.json", {
  eager: true,
  import: "default",
});
const compiled = new Map<string, IntlMessageFormat>();

export function language(): Language {
  if (settings.language !== "auto") return settings.language;
  const known = navigator.languages.find((tag) => /^(en|ru)\b/.test(tag));
  return known?.startsWith("ru") ? "ru" : "en";
}

function source(key: string): string | undefined {
  const dot = key.indexOf(".");
  const messages = files[`./${language()}/${key.slice(0, dot)}.json`] ?? {};
  // A key may come from a file or another player, and "constructor" is no message.
  return Object.hasOwn(messages, key.slice(dot + 1)) ? messages[key.slice(dot + 1)] : undefined;
}

/** The texts of some messages in every language. */
export function inEveryLanguage(file: string, keys: readonly string[]): string[] {
  const versions = Object.entries(files).filter(([path]) => path.endsWith(`/${file}.json`));
  return versions.flatMap(([, messages]) => keys.flatMap((key) => messages[key] ?? []));
}

export function hasMessage(key: string): boolean {
  return source(key) !== undefined;
}

/** The message in the player's language. Used in a template, it follows the setting. */
export function t(key: string, values?: Values): string {
  const id = `${language()}:${key}`;
  let message = compiled.get(id);
  if (!message) {
    if (!hasMessage(key)) console.error(`Missing translation ${id}`);
    message = new IntlMessageFormat(source(key) ?? key, language(), undefined, { ignoreTag: true });
    compiled.set(id, message);
  }
  return String(message.format(values));
}
