/** Translation. The key "table.take" is the entry "take" of `en/table.json`, in ICU syntax. */

import { IntlMessageFormat } from "intl-messageformat";
import { language } from "./languages.svelte.ts";

export { chooseLanguage, language, LANGUAGES } from "./languages.svelte.ts";

export type Values = Record<string, string | number | boolean | Date | null>;

const files = import.meta.glob<Record<string, string>>(["./*/*.json", "!**/terminal.json"], {
  eager: true,
  import: "default",
});
const compiled = new Map<string, IntlMessageFormat>();

function source(key: string, tag = language()): string | undefined {
  const dot = key.indexOf(".");
  const messages = files[`./${tag}/${key.slice(0, dot)}.json`] ?? {};
  // A key may come from a file or another player, and "constructor" is no message.
  return Object.hasOwn(messages, key.slice(dot + 1)) ? messages[key.slice(dot + 1)] : undefined;
}

/** The texts of some messages in every language. */
export function inEveryLanguage(file: string, keys: readonly string[]): string[] {
  const versions = Object.entries(files).filter(([path]) => path.endsWith(`/${file}.json`));
  return versions.flatMap(([, messages]) => keys.flatMap((key) => messages[key] ?? []));
}

/** A message without arguments in a given language, such as that language's own name. */
export function inLanguage(tag: string, key: string): string {
  return source(key, tag) ?? key;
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
