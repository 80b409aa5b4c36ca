/** The messages of every language, for the parts of the site that are read before any script runs. */

import { readdirSync, readFileSync } from "node:fs";

const FOLDER = new URL("../src/i18n/", import.meta.url);
const PAGE = readFileSync(new URL("../index.html", import.meta.url), "utf8");

/** The language that the page declares until it knows the player's. */
export const FIRST_LANGUAGE = String(/<html lang="(.+?)"/.exec(PAGE)?.[1]);

const folders = readdirSync(FOLDER, { withFileTypes: true }).filter((entry) => entry.isDirectory());
export const LANGUAGES = [...new Set([FIRST_LANGUAGE, ...folders.map(({ name }) => name)])];

/** A message that has no arguments. */
export function message(language: string, key: string): string {
  const [file, ...entry] = key.split(".");
  const messages = JSON.parse(readFileSync(new URL(`${language}/${file}.json`, FOLDER), "utf8"));
  const text = messages[entry.join(".")];
  if (!text) throw new Error(`Missing translation ${language}:${key}`);
  return text;
}

export const inEveryLanguage = (key: string): string[] =>
  LANGUAGES.map((language) => message(language, key));
