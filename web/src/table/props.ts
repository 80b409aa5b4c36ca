import type { Snippet } from "svelte";
import type { Card, HeldAnswer, Move, Seat } from "../game/boundary.ts";
import type { Stage } from "./stage/stage.svelte.ts";

/** What a host gives the table. */
export interface TableProps {
  stage: Stage;
  /** Answer every move with `stage.show` or `stage.refuse`. */
  onmove: (move: Move) => void;
  /** For a host whose frames have `asking`: keep this answer, and set `stage.held` to it. */
  onhold?: (answer: HeldAnswer) => void;
  onleave: () => void;
  /** The seat at the bottom when the frames are a spectator's. Defaults to 0. */
  watchedFrom?: Seat;
  /** Press the action button when nothing else is possible. Defaults to the setting. */
  autoMove?: boolean;
  /** The pause before that, in milliseconds. */
  autoDelay?: () => number;
  /** Others are listening, so a turn sounds the same whether or not it has a choice. */
  discreet?: boolean;
  /** A move to point out: its cards, its target or its button. */
  hint?: Move | null;
  /** False where the other moves are to be tried as well. */
  hintDimsOthers?: boolean;
  /** Cards to ring in the colour `--mark`: those of a move that was worse than the hint. */
  marked?: Card[];
  /** A tap on a player. */
  onseat?: (seat: Seat) => void;
  /** A few 44 px icon buttons for the top bar. */
  tools?: Snippet;
  /** Something small beside a name. */
  badge?: Snippet<[Seat]>;
  /** Drawn over a face, which is its positioned parent: a clock's ring, a gift. */
  faceOverlay?: Snippet<[Seat]>;
  /** What a player is saying. Render nothing while they are silent. */
  bubble?: Snippet<[Seat]>;
  /** A line or two of text, given room of its own. Render nothing while there is none. */
  banner?: Snippet;
  /** Replaces the action row. */
  footer?: Snippet;
  /** A small control beside the action button. */
  aside?: Snippet;
}
