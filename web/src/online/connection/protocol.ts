/** The server's messages. docs/protocol.md explains them. */

import type { ClosedList, Frame, Rules, Seat } from "../../game/boundary.ts";

export const PROTOCOL = 1;

export interface Guest {
  id: string;
  name: string;
  avatar: string;
  rank: string;
}

export interface Occupant {
  guest: string | null;
  name: string;
  avatar: string;
  rank: string | null;
  bot: string | null;
  here: boolean;
  minded: boolean;
  resigned: boolean;
  ready: boolean;
  /** Sat down after the game that has finished. */
  newcomer?: boolean;
}

export type Phase = "waiting" | "starting" | "playing" | "finished";

/** What a host chooses. `clock` and `reserve` are seconds. */
export interface TableOptions {
  rules: Rules;
  clock: number;
  reserve: number;
  listed: boolean;
}

/** A server of release 1 sends neither `list` nor `revealed`. */
export interface ComingDeal {
  game: string;
  commitment: string;
  contributed: boolean;
  list?: ClosedList | null;
  revealed?: boolean;
}

export interface TableState extends TableOptions {
  code: string;
  phase: Phase;
  quick: boolean;
  seat: Seat | null;
  host: Seat | null;
  watchers: number;
  seats: (Occupant | null)[];
  deal: ComingDeal | null;
  bots_in: number | null;
}

/** The milliseconds left to whoever is to move. */
export interface Clock {
  seat: Seat;
  move: number;
  reserve: number;
}

export interface Finished {
  game: string;
  seat: Seat | null;
  quick: boolean;
  started: number;
  finished: number;
  record: { id: string };
}

export interface GamesPage {
  games: Finished[];
  more: boolean;
  update_needed?: boolean;
}

export interface Saying {
  kind: "phrase" | "emoji" | "gift";
  item: string;
  to?: Seat | null;
}

export interface Listing {
  code: string;
  rules: Rules;
  clock: number;
  quick: boolean;
  seats: (Pick<Occupant, "name" | "avatar" | "rank" | "bot"> | null)[];
}

/** A quick match that others are waiting for. */
export interface Wish extends Pick<Rules, "variant" | "players"> {
  waiting: number;
}

export interface Lobby {
  open: Listing[];
  playing: Listing[];
  seeking: Wish[];
  online: number;
}

export interface Welcome {
  guest: Guest;
  token?: string;
  tables: { code: string; phase: Phase }[];
  levels: string[];
}

/** What the server sends unasked, by `type`. */
export interface Pushed {
  table: TableState;
  frame: { frame: Frame; passing: boolean; clock: Clock | null };
  finished: Finished;
  said: Saying & { seat: Seat };
  closed: { code: string; why: string };
  called_off: { code: string };
  game_ended: { game: string; code: string };
  guest: { guest: Guest };
  prize: { season: string };
}

export type Ask = <Reply = unknown>(type: string, fields?: object, id?: string) => Promise<Reply>;
