/** What `durak.profile` gives the page. Its classes of the same names explain the fields. */

import type { Card, Player, Rules } from "../game/frame.ts";

export type Level = "novice" | "casual" | "strong" | "master" | "person";
export type Result = "win" | "draw" | "loss";
export type Verdict =
  | "fair"
  | "redealt"
  | "sealed"
  | "wrong_shares"
  | "wrong_seating"
  | "no_proof"
  | "wrong_commitment"
  | "contribution_missing"
  | "wrong_deck"
  | "wrong_cards";

/** A finished game's record. Python reads the rest of it, and unknown keys are kept. */
export interface GameRecord {
  id: string;
}

/** When each thing was first reached, in milliseconds since 1970, by section and id. */
export type Milestones = Partial<Record<string, Partial<Record<string, number>>>>;

export type Tally = Record<"games" | Result | "given" | "received", number>;
export type Sample = [games: number, finished: number, points: number, wins: number];

export interface Summary {
  version: number;
  games: number;
  since: number | null;
  experience: number;
  points: number;
  streak: number;
  best_streak: number;
  tallies: Partial<Record<string, Tally>>;
  counters: Partial<Record<string, number>>;
  verdicts: Partial<Record<Verdict, number>>;
  trumps_dealt: number[];
  trumps_expected: number[];
  trumps_variance: number;
  recent: Sample[];
  samples: Sample[];
  results: Result[];
}

export interface Career {
  summary: Summary;
  milestones: Milestones;
}

export interface Entry {
  id: string;
  counted: number;
  finished: number;
  variant: Rules["variant"];
  players: number;
  deck: number;
  teams: boolean;
  opponents: (Player & { level: Level })[];
  result: Result;
  place: number;
  abandoned: boolean;
  assisted: boolean;
  online: boolean;
  epaulettes_given: number;
  epaulettes_received: number;
}

/** A line of the history, with the points that the game brought. */
export interface Row {
  entry: Entry;
  points: number;
}

export interface Sum {
  lines: { key: string; amount: number; values: Record<string, string | number> }[];
  change: number;
  total: number;
}

export interface Fact {
  kind: string;
  values: Record<string, string | number>;
  cards: Card[];
}

export interface Proof {
  verdict: Verdict;
  dropped?: number;
  commitment: string | null;
  secret: string | null;
}

export interface Report {
  game: string;
  result: Result;
  online: boolean;
  experience: Sum;
  points: Sum;
  rank: string;
  promoted_from: string | null;
  streak: number;
  streak_ended: number;
  streak_is_record: boolean;
  achievements: string[];
  fact: Fact;
  deal: Proof & { trumps: number | null; expected: number };
}
