/** Storing each state of a game before it is shown. */

import type { FamilyGame, FamilyUpdate } from "../game/boundary.ts";
import { familyGames, storeFamilyGame } from "../storage/family.ts";
import { warnOfStorage } from "../ui/notices.svelte.ts";

/** False if the stored game is not `previous`, because another tab has changed it. */
export async function keep({ game, frame }: FamilyUpdate, previous?: FamilyGame): Promise<boolean> {
  if (frame.outcome) game.finished ??= Date.now();
  const expected = JSON.stringify(previous?.id === game.id ? previous : undefined);
  const result = await storeFamilyGame(game, (stored) => JSON.stringify(stored) === expected);
  if (result === "unstored") warnOfStorage();
  return result !== "unfit";
}

/** The id of the first game of those that share a score. */
export const eveningOf = (game: FamilyGame): string => game.score?.id ?? game.id;

const gamesBefore = (game: FamilyGame): number => game.score?.marks[0]?.length ?? 0;

/** The latest game that has carried this one's score on. */
export async function sequelOf(game: FamilyGame): Promise<FamilyGame | undefined> {
  return (await familyGames()).find(
    (other) => eveningOf(other) === eveningOf(game) && gamesBefore(other) > gamesBefore(game),
  );
}
