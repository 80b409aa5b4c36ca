/** The games on one device that an imported file brings. */

import type { FamilyGame, StoredGame } from "../game/boundary.ts";
import { BATCH } from "../profile/counting.ts";
import { refusal } from "../profile/files.ts";
import { python } from "../python/python.svelte.ts";
import { storeFamilyGame } from "../storage/family.ts";

/** Has Python replay them, a few at a time. */
export async function checkFamilyGames(games: StoredGame[]): Promise<FamilyGame[]> {
  const checked: FamilyGame[] = [];
  while (checked.length < games.length) {
    const batch = games.slice(checked.length, checked.length + BATCH);
    checked.push(...(await python.call("profile.family_games", { games: batch })));
  }
  return checked;
}

/** Whether a file's game is new here, or ours with more played. */
export function isFurther(theirs: FamilyGame, ours: FamilyGame | undefined): boolean {
  if (!ours) return true;
  const goesOn = theirs.moves.length > ours.moves.length || Boolean(theirs.finished);
  return !ours.finished && goesOn && ours.moves.every((move, at) => move === theirs.moves[at]);
}

/** Says how many were taken. */
export async function takeFamilyGames(games: FamilyGame[]): Promise<number> {
  let taken = 0;
  for (const game of games) {
    const result = await storeFamilyGame(game, (ours) => isFurther(game, ours));
    if (result === "unstored") throw refusal("profile.notStored");
    if (result === "stored") taken += 1;
  }
  return taken;
}
