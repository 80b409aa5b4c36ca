/** The player's games from deals that friends sent. They lie apart from the saved game and the profile. */

import type { Save } from "../game/boundary.ts";
import { database } from "./database.ts";

const PREFIX = "shared/";

/** What the browser has refused to store, so that play goes on for as long as the tab is open. */
const unstored = new Map<string, Save>();

export async function findDeal(id: string): Promise<Save | undefined> {
  const stored = async () => (await database()).get("values", PREFIX + id) as Promise<Save>;
  return unstored.get(id) ?? stored().catch(() => undefined);
}

/** Store `next` in place of `previous`, unless another tab has changed the game meanwhile. */
export async function replaceDeal(
  previous: Save | null,
  next: Save,
): Promise<"stored" | "changed" | "unstored"> {
  try {
    const { store, done } = (await database()).transaction("values", "readwrite");
    const replace = async () => {
      const stored = unstored.get(next.id) ?? (await store.get(PREFIX + next.id)) ?? null;
      if (JSON.stringify(stored) !== JSON.stringify(previous)) return "changed";
      await store.put(next, PREFIX + next.id);
      return "stored";
    };
    const [result] = await Promise.all([replace(), done]);
    if (result === "stored") unstored.delete(next.id);
    return result;
  } catch {
    unstored.set(next.id, next);
    return "unstored";
  }
}
