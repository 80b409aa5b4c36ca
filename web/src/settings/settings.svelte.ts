/** The live settings. Read `settings` anywhere; change it through `updateSettings`. */

import { chooseLanguage } from "../i18n/index.ts";
import { readLocal, watchLocal, writeLocal } from "../storage/local.ts";
import { warnOfStorage } from "../ui/notices.svelte.ts";
import { noteChoices } from "./chosen.ts";
import { DEFAULTS, readSettings, SETTINGS_FORMAT, type Settings } from "./schema.ts";

const current = $state({ ...DEFAULTS });

function apply(changes: Partial<Settings>): void {
  Object.assign(current, changes);
  chooseLanguage(current.language);
}

const load = () => apply(readSettings(readLocal("settings")));
load();
watchLocal("settings", load);

export const settings: Readonly<Settings> = current;

export function updateSettings(changes: Partial<Settings>): void {
  apply(changes);
  noteChoices(...Object.keys(changes));
  if (!writeLocal("settings", { format: SETTINGS_FORMAT, ...current })) warnOfStorage();
}

/** A name and a face are who the player is, not how they like to play, so these stay. */
export function resetSettings(): void {
  const preferences = Object.entries(DEFAULTS).filter(([key]) => !["name", "avatar"].includes(key));
  updateSettings(Object.fromEntries(preferences));
}
