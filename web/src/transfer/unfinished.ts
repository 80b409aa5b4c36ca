/** Brings the game in progress into line with an imported file, whose games are stored by now. */

import { findGame } from "../profile/profile.svelte.ts";
import { gameInProgress } from "../solo/commands.ts";
import type { Save } from "../game/boundary.ts";
import { replaceSave } from "../solo/saved.ts";

/** The game here had "ended" on another device. The file's own was "taken" or "leftOut". */
export type GameNews = "ended" | "taken" | "leftOut";

const leadsTo = (earlier: Save, later: Save): boolean =>
  earlier.id === later.id && earlier.moves.every((move, index) => move === later.moves[index]);

export async function takeUnfinished(theirs: Save | null): Promise<GameNews[]> {
  const news: GameNews[] = [];
  let ours = await gameInProgress();
  if (ours && (await findGame(ours.id)) && (await replaceSave(ours, null))) {
    news.push("ended");
    ours = null;
  }
  if (!theirs || (await findGame(theirs.id)) || (ours && leadsTo(theirs, ours))) return news;
  // An assisted game may be behind the file's because the player has undone those moves.
  const fits = !ours || (leadsTo(ours, theirs) && !ours.assisted);
  return [...news, fits && (await replaceSave(ours, theirs)) ? "taken" : "leftOut"];
}
