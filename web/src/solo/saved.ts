/** The game in progress, stored after every move. */

import type { Save } from "../game/boundary.ts";
import { database } from "../storage/database.ts";
import { warnOfStorage } from "../ui/notices.svelte.ts";

const KEY = "game";

/** Set while the browser refuses to store, so that play goes on for as long as the tab is open. */
let unstored: { save: Save | null } | null = null;

export async function loadSave(): Promise<Save | null> {
  if (unstored) return unstored.save;
  try {
    return ((await (await database()).get("values", KEY)) as Save | undefined) ?? null;
  } catch {
    return null;
  }
}

/** Store `next` in place of `previous`. False if another tab has changed the game meanwhile. */
export async function replaceSave(previous: Save | null, next: Save | null): Promise<boolean> {
  try {
    const { store, done } = (await database()).transaction("values", "readwrite");
    const replace = async (): Promise<boolean> => {
      const stored = (await store.get(KEY)) ?? null;
      if (!unstored && JSON.stringify(stored) !== JSON.stringify(previous)) return false;
      await (next ? store.put(next, KEY) : store.delete(KEY));
      return true;
    };
    const [replaced] = await Promise.all([replace(), done]);
    unstored = null;
    return replaced;
  } catch {
    unstored = { save: next };
    warnOfStorage();
    return true;
  }
}
