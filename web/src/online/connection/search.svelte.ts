/** What the player looks for in a quick match, and the search that goes on behind other screens. */

import type { Rules } from "../../game/boundary.ts";
import { watchLocal } from "../../storage/local.ts";
import { memory, type Search } from "./memory.ts";

/** A search that was left behind must not greet the next day's visit with an offer. */
const STANDS_MS = 3_600_000;

/** The search for games like this one. */
export function searchFor(game: Pick<Rules, "variant" | "players"> & { teams?: boolean }): Search {
  return { variant: game.variant, players: game.players, teams: game.teams ?? false };
}

class Standing {
  /** Shared by the device's tabs, and kept through a reload. */
  search = $state.raw(stored());

  begin(search: Search): void {
    memory.update({ standing: { search, until: Date.now() + STANDS_MS } });
    this.search = search;
  }

  stop = (): void => {
    if (this.search) memory.update({ standing: {} });
    this.search = null;
  };
}

function stored(): Search | null {
  const { search, until = 0 } = memory.read().standing;
  return search && until > Date.now() ? search : null;
}

export const standing = new Standing();

watchLocal("online", () => {
  const search = stored();
  if (JSON.stringify(search) !== JSON.stringify(standing.search)) standing.search = search;
});
