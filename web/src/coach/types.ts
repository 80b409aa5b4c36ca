/** What `durak.coach` gives the page. Its classes of the same names explain the fields. */

import type { Card, Move } from "../game/frame.ts";

export interface Reason {
  key: string;
  values: { card?: Card; count?: number };
}

export interface Hint {
  move: Move;
  why: Reason;
}

export interface Count {
  deck: Card[];
  gone: Card[];
  table: Card[];
  /** For each seat, the cards that it is known to hold, and how many it has in all. */
  held: Card[][];
  counts: number[];
  under_stock: Card | null;
  unseen: Card[];
}

export type Verdict = "forced" | "best" | "good" | "inaccuracy" | "mistake" | "blunder";

export interface Grade {
  index: number;
  move: Move;
  verdict: Verdict;
  better: Move | null;
  why: Reason | null;
  chance: number | null;
  loss: number;
  proven: boolean;
  comment: string;
}

export interface TurningPoint {
  index: number;
  before: number;
  after: number;
  own_error: boolean;
}

export interface Review {
  result: number | null;
  accuracy: number | null;
  chances: number[];
  turning_point: TurningPoint | null;
}
