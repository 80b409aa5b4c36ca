/** A played card leaves a gap in the hand, so that no other card moves under the next tap. */

import type { Board, Card, GameEvent, Step } from "../../game/boundary.ts";

/**
 * The cards that have a place in the hand: those held, and those of `placed` played in this bout.
 * If cards are about to be drawn the gaps wait for them, and the hand shifts once, not twice.
 */
export function withGaps(placed: Card[], board: Board, event: GameEvent | null, steps: Step[]) {
  const isClearing = event?.kind === "discard" || event?.kind === "pickup";
  const awaitsDraw = isClearing && steps.some((step) => step.event.kind === "draw");
  const played = placed.filter((card) => !board.hand.includes(card));
  const lying = board.table.flat();
  return [...board.hand, ...played.filter((card) => awaitsDraw || lying.includes(card))];
}
