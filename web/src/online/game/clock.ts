/** The server's move clock, as it stands on the screen. */

import type { Seat } from "../../game/boundary.ts";
import { now } from "../../ui/now.ts";
import { connection } from "../connection/connection.svelte.ts";
import type { TableSession } from "../session/session.svelte.ts";

const LOW_MS = 10_000;

export interface Reading {
  seconds: number;
  /** How much of the move's time is left, or after that of the reserve, from 0 to 1. */
  share: number;
  inReserve: boolean;
  /** The server is about to move for them. */
  low: boolean;
}

/** Null unless the seat is asked on the board as drawn, which may lag behind the server's. */
export function readClock(session: TableSession, seat: Seat): Reading | null {
  const { table, stage } = session;
  const clock = session.clockOf(seat);
  if (!table || !clock || !stage.isAsked(seat)) return null;
  if (connection.status !== "open") return null;
  const move = clock.move - (now() - clock.since);
  const inReserve = move <= 0 && clock.reserve > 0;
  const left = Math.max(inReserve ? move + clock.reserve : move, 0);
  return {
    seconds: Math.ceil(left / 1000),
    share: Math.min(left / 1000 / (inReserve ? table.reserve : table.clock), 1),
    inReserve,
    low: move + clock.reserve < LOW_MS,
  };
}
