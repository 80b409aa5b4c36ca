/** What the ranking routes answer. docs/protocol.md explains them. */

import type { Guest } from "../online/connection/protocol.ts";

export const LADDERS = ["duel", "table"] as const;
export const ALL_TIME = "all";

export type Ladder = (typeof LADDERS)[number];

/** The operator's own words: for everyone, or by language. */
export type Words = string | Partial<Record<string, string>>;

export interface Standing {
  /** Null with too few games, or after a disqualification. */
  place: number | null;
  rating: number;
  best: number;
  games: number;
  losses: number;
}

export interface Row extends Standing {
  /** Null for someone who has since deleted their profile. */
  player: Guest | null;
  provisional: boolean;
}

export interface Leaderboard {
  min_games: number;
  rows: Row[];
  more: boolean;
  me: Row | null;
}

export interface SeasonHeading {
  id: string;
  /** A monthly season has none. */
  name: Words | null;
  starts: number;
  ends: number;
}

export interface Reward {
  ladder: Ladder;
  kind: "trophy" | "design" | "voucher" | "collect";
  /** Which trophy or design it is. */
  item: string | null;
  /** What a real prize is. */
  title: Words | null;
}

export interface Offer extends Reward {
  first: number;
  last: number;
}

export interface Season extends SeasonHeading {
  phase: "upcoming" | "running" | "review" | "final";
  min_games: number;
  prizes: Offer[];
}

export interface Award extends Reward {
  season: SeasonHeading;
  place: number;
}

/** An award as its winner sees it. */
export interface Prize extends Award {
  claim: string;
  seen: boolean;
  held: boolean;
  delivered: number | null;
  voucher: string | null;
  collect: Words | null;
}

export interface LadderRecord extends Standing {
  min_games: number;
  chart: { games: number; time: number; rating: number }[];
  season: Standing | null;
}

export interface PlayerPage {
  player: Guest;
  season: (SeasonHeading & { min_games: number }) | null;
  ladders: Record<Ladder, LadderRecord | null>;
  trophies: Award[];
}

export interface RatingChange {
  season: string;
  ladder: Ladder;
  games: number;
  before: number;
  after: number;
  weight: number;
  provisional: boolean;
}
