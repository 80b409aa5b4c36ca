/** The player's preferences: their defaults, and the values that each may take. */

import { cutToLength } from "./name.ts";

export const SETTINGS_FORMAT = 2;

export const OPTIONS = {
  face: ["classic", "large", "four-colour"],
  deck: ["auto", "russian", "poker"],
  indices: ["auto", "latin", "cyrillic"],
  sort: ["suit", "rank", "drawn"],
  direction: ["ascending", "descending"],
  trumps: ["left", "mixed", "right"],
  speed: ["slow", "normal", "fast"],
  animations: ["full", "reduced", "off"],
} as const;

type Options = { -readonly [Key in keyof typeof OPTIONS]: (typeof OPTIONS)[Key][number] };

export interface Settings extends Options {
  /** The name of a folder of `i18n/`. Any other, such as "auto", follows the browser. */
  language: string;
  name: string;
  avatar: string;
  /** A design's id, "colour" for `tableColour`, or "picture" for the player's own. */
  table: string;
  tableColour: string;
  back: string;
  sound: boolean;
  /** From 0 to 1. */
  volume: number;
  vibration: boolean;
  highlight: boolean;
  autoMove: boolean;
  leftHanded: boolean;
  undo: boolean;
  counting: boolean;
  remarks: boolean;
}

export const DEFAULTS: Readonly<Settings> = {
  language: "auto",
  name: "",
  avatar: "fox",
  table: "green",
  tableColour: "#1f5a44",
  face: "classic",
  back: "lattice",
  deck: "auto",
  indices: "auto",
  sort: "suit",
  direction: "ascending",
  trumps: "right",
  speed: "normal",
  animations: "full",
  sound: true,
  volume: 0.6,
  vibration: true,
  highlight: true,
  autoMove: true,
  leftHanded: false,
  undo: false,
  counting: false,
  remarks: true,
};

export type OptionKey = keyof typeof OPTIONS;
export type SwitchKey = {
  [Key in keyof Settings]: Settings[Key] extends boolean ? Key : never;
}[keyof Settings];

function isValid(key: string, value: unknown): boolean {
  if (key === "language") return /^(auto|[a-z]{2,3})$/.test(String(value));
  if (key === "name") return cutToLength(String(value)) === value;
  if (key === "tableColour") return /^#[0-9a-f]{6}$/i.test(String(value));
  if (key === "volume") return Number(value) >= 0 && Number(value) <= 1;
  const options: Partial<Record<string, readonly unknown[]>> = OPTIONS;
  return options[key]?.includes(value) ?? true;
}

/**
 * Format 1 had only the poker deck, and stored defaults and choices alike. A player who changed its
 * faces or letters chose that look, and keeps all of it. For the others it follows the language.
 */
function upgraded(stored: Record<string, unknown>): Record<string, unknown> {
  // The settings in a profile file carry no format number, so the new key tells the formats apart.
  if ("deck" in stored) return stored;
  if (stored.indices === "cyrillic") return { ...stored, deck: "poker" };
  const chosen = stored.face === "large" || stored.face === "four-colour";
  return { ...stored, deck: chosen ? "poker" : "auto", indices: chosen ? "latin" : "auto" };
}

/** Keep what is valid in `stored` and take the default for the rest. */
export function readSettings(stored: unknown): Settings {
  const given = upgraded(Object(stored));
  const valid = Object.entries(DEFAULTS)
    .filter(([key, fallback]) => typeof given[key] === typeof fallback && isValid(key, given[key]))
    .map(([key]) => [key, given[key]]);
  return { ...DEFAULTS, ...Object.fromEntries(valid) };
}
