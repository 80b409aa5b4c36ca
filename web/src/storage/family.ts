/** The games played on one device, finished or not. They lie apart from the profile's own. */

import type { FamilyGame } from "../game/boundary.ts";
import { database } from "./database.ts";

const PREFIX = "family/";

/** What the browser has refused to store, so that play goes on for as long as the tab is open. */
const unstored = new Map<string, FamilyGame>();

export async function findFamilyGame(id: string): Promise<FamilyGame | undefined> {
  const stored = async () => (await database()).get("values", PREFIX + id) as Promise<FamilyGame>;
  return unstored.get(id) ?? stored().catch(() => undefined);
}

/** The latest first. */
export async function familyGames(): Promise<FamilyGame[]> {
  const stored = async () => {
    const keys = IDBKeyRange.bound(PREFIX, `${PREFIX}\uffff`);
    return (await database()).getAll("values", keys) as Promise<FamilyGame[]>;
  };
  const games = (await stored().catch(() => [])).filter(({ id }) => !unstored.has(id));
  return [...games, ...unstored.values()].sort((one, other) => other.started - one.started);
}

/** Store `game` if it `fits` in place of the stored one, which another tab may have changed. */
export async function storeFamilyGame(
  game: FamilyGame,
  fits: (stored: FamilyGame | undefined) => boolean,
): Promise<"stored" | "unfit" | "unstored"> {
  try {
    const { store, done } = (await database()).transaction("values", "readwrite");
    const replace = async () => {
      const stored = unstored.get(game.id) ?? (await store.get(PREFIX + game.id));
      if (!fits(stored as FamilyGame | undefined)) return "unfit";
      await store.put(game, PREFIX + game.id);
      return "stored";
    };
    const [result] = await Promise.all([replace(), done]);
    if (result === "stored") unstored.delete(game.id);
    return result;
  } catch {
    unstored.set(game.id, game);
    return "unstored";
  }
}

export async function deleteFamilyGame(id: string): Promise<void> {
  unstored.delete(id);
  await database()
    .then((opened) => opened.delete("values", PREFIX + id))
    .catch(() => {});
}
