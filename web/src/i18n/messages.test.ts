import { IntlMessageFormat } from "intl-messageformat";
import { expect, test } from "vitest";
import * as declared from "../game/boundary.ts";
import { OPTIONS } from "../settings/schema.ts";
import { LANGUAGES } from "./index.ts";

type Messages = Record<string, string>;
type Element = ReturnType<IntlMessageFormat["getAst"]>[number];

/** The type of an element that is plain text. Any other's value is an argument's name. */
const LITERAL = 0;

const files = import.meta.glob<Messages>("./*/*.json", { eager: true, import: "default" });
const sources = import.meta.glob<string>(["../**/*.{svelte,ts}", "!../**/*.test.ts"], {
  eager: true,
  query: "?raw",
  import: "default",
});

function messagesIn(language: string): Messages {
  const entries = Object.entries(files).flatMap(([path, messages]) => {
    const [, folder, area] = path.split(/\/|\.json/);
    if (folder !== language) return [];
    return Object.entries(messages).map(([key, text]) => [`${area}.${key}`, text]);
  });
  return Object.fromEntries(entries);
}

function elementsOf(text: string, language: string): Element[] {
  const within = (element: Element): Element[] => {
    const options = "options" in element ? Object.values(element.options) : [];
    return [element, ...options.flatMap(({ value }) => value.flatMap(within))];
  };
  const message = new IntlMessageFormat(text, language, undefined, { ignoreTag: true });
  return message.getAst().flatMap(within);
}

const en = messagesIn("en");

test.each(LANGUAGES)("%s has the same keys as English", (language) => {
  expect(Object.keys(messagesIn(language)).sort()).toEqual(Object.keys(en).sort());
});

test("every folder is a language", () => {
  const folders = new Set(Object.keys(files).map((path) => path.split("/")[1]));
  expect([...folders]).toEqual(LANGUAGES);
});

test.each(LANGUAGES)("%s names a deck and indices that exist", (language) => {
  for (const key of ["deck", "indices"]) {
    expect(OPTIONS[key].slice(1)).toContain(messagesIn(language)[`language.${key}`]);
  }
});

test("every key that the page spells out exists", () => {
  const used = Object.values(sources).flatMap((source) =>
    [...source.matchAll(/(?:\bt\(|\bkey: )\s*"(\w+\.[\w.-]+)"/g)].map(([, key]) => key),
  );
  expect(used.length).toBeGreaterThan(100);
  expect(used.filter((key) => !(key in en))).toEqual([]);
});

test.each(LANGUAGES)("every code that Python can send has words in %s", (language) => {
  const messages = messagesIn(language);
  const codes = {
    refusal: declared.REFUSALS,
    errors: [...declared.ERROR_CODES, ...declared.ERROR_REASONS, ...declared.CLOSED_REASONS],
    file: declared.DOCUMENT_FAULTS,
    share: declared.LINK_FAULTS,
    "board.fault": declared.POSITION_FAULTS,
    fairness: declared.DEAL_VERDICTS,
    levels: declared.LEVELS,
    progress: declared.HABITS.flatMap((habit) => [habit, `${habit}.about`]),
  };
  const keys = Object.entries(codes).flatMap(([area, all]) => all.map((code) => `${area}.${code}`));
  expect(keys).toEqual(expect.arrayContaining(["refusal.too_low", "errors.idle", "file.newer"]));
  expect(keys.filter((key) => !messages[key])).toEqual([]);

  const parts = elementsOf(messages["file.damaged"], language).flatMap((element) =>
    "options" in element && element.value === "part" ? Object.keys(element.options) : [],
  );
  expect(declared.DAMAGED_PARTS.filter((part) => !parts.includes(part))).toEqual([]);
});

test.each(LANGUAGES)("every message in %s is well formed", (language) => {
  for (const text of Object.values(messagesIn(language))) {
    expect(elementsOf(text, language)).not.toEqual([]);
  }
});

test.each(LANGUAGES)("a plural in %s with a form for one has that for two to four", (language) => {
  const messages = messagesIn(language);
  const form = new Intl.PluralRules(language).select(3);
  const lacking = Object.keys(messages).filter((key) =>
    elementsOf(messages[key], language).some(
      (element) =>
        "pluralType" in element && "one" in element.options && !(form in element.options),
    ),
  );
  expect(lacking).toEqual([]);
});

test("Russian says «со» before a hundred per cent, and «с» before the rest", () => {
  const falls = Object.values(messagesIn("ru")).filter((text) => text.includes("{before}%"));
  expect(falls).not.toEqual([]);
  for (const text of falls) {
    const from = (before: number) => new IntlMessageFormat(text, "ru").format({ before, after: 0 });
    expect(from(100)).toContain(" со 100%");
    expect(from(55)).toContain(" с 55%");
  }
});

test("no message passes on a programmer's text, or speaks as one", () => {
  const RAW = /^(detail|details|error|exception|message|stack|trace)$/;
  const JARGON =
    /\b(json|null|undefined|exception|traceback|base64|unicode|milliseconds)\b|[a-z]_[a-z]/i;
  for (const language of LANGUAGES) {
    const messages = messagesIn(language);
    const faulty = Object.keys(messages).filter((key) =>
      elementsOf(messages[key], language).some(
        (element) =>
          "value" in element && (element.type === LITERAL ? JARGON : RAW).test(element.value),
      ),
    );
    expect(faulty).toEqual([]);
  }
});
