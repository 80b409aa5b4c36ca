import type { Snippet } from "svelte";
import type { Report } from "../../game/boundary.ts";

/** What other features show once the game is over. */
export interface EndingSnippets {
  /** The way to the review of a game that has been counted. */
  reviewButton: Snippet<[game: string]>;
  gameReport: Snippet<[Report]>;
  /** Shown only to the players of a rated game. */
  ratingChange: Snippet<[game: string]>;
  /** Takes the code of the table's tournament. */
  betweenGames: Snippet<[string]>;
}

export interface GameSnippets extends EndingSnippets {
  /** In the dialog about another player. */
  playerRating: Snippet<[guest: string]>;
  friendship: Snippet<[guest: string]>;
}
