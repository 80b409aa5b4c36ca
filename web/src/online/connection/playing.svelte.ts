/** The online games that this device is in, as all of its tabs know them. */

import type { Welcome } from "../../game/boundary.ts";
import { readLocal, watchLocal, writeLocal } from "../../storage/local.ts";
import { now } from "../../ui/now.ts";

const PLAYING_FORMAT = 1;
/** With no server to ask, a game that has been silent for this long is taken to be over. */
const SILENCE_MS = 10 * 60_000;

/** When each table was last heard of, by its code. */
type Heard = Record<string, number>;

const stored = (): Heard => Object(Object(readLocal("playing")).tables);

let heard = $state.raw(stored());
watchLocal("playing", () => (heard = stored()));

function keep(tables: Heard): void {
  heard = tables;
  writeLocal("playing", { format: PLAYING_FORMAT, tables });
}

export function notePlaying(code: string, isPlaying: boolean): void {
  const others = Object.entries(stored()).filter(([other]) => other !== code);
  keep({ ...Object.fromEntries(others), ...(isPlaying && { [code]: Date.now() }) });
}

/** The server's whole list of the guest's seats. */
export function noteSeats(seats: Welcome["tables"]): void {
  const playing = seats.filter(({ phase }) => phase === "playing");
  keep(Object.fromEntries(playing.map(({ code }) => [code, Date.now()])));
}

/** A table where the player's game goes on. A server that is connected will say when it ends. */
export function playingAt(isConnected: boolean): string | undefined {
  const isLive = (time: number) => isConnected || Math.abs(now() - time) < SILENCE_MS;
  return Object.entries(heard).find(([, time]) => isLive(time))?.[0];
}
