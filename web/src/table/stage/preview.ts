/** How a move will look before the host has confirmed it. Cards only move: no rule is applied. */

import type { Board, Card, Frame, Move, Step } from "../../game/boundary.ts";

/** A move's first word, and the cards that it names. */
export function readMove(move: Move): { kind: string; cards: Card[] } {
  const [kind = "", ...cards] = move.split(" ");
  return { kind, cards };
}

export function previewMove({ board, choices, seat: viewer }: Frame, move: Move): Step {
  const seat = viewer ?? 0;
  const { kind, cards } = readMove(move);
  const [first = "", second = ""] = cards;
  if (kind === "take") return { event: { kind, seat }, board: { ...board, taking: true } };
  if (kind === "done") {
    return { event: { kind, seat }, board: { ...board, passed: [...board.passed, seat] } };
  }
  if (kind === "beat") {
    const table: Board["table"] = board.table.map((pair) =>
      pair[0] === first ? [first, second] : pair,
    );
    const event = { kind, seat, target: first, card: second } as const;
    return { event, board: { ...without(board, seat, [second]), table } };
  }
  const passing = choices?.plays[first]?.find((play) => play.kind === kind);
  const to = passing && "to" in passing ? passing.to : seat;
  if (kind === "show") return { event: { kind, seat, cards, to }, board };
  const table: Board["table"] = [
    ...board.table,
    ...cards.map((card): [Card, null] => [card, null]),
  ];
  const room = Math.max(board.room - cards.length, 0);
  const laid = { ...without(board, seat, cards), table, room };
  return kind === "transfer"
    ? { event: { kind, seat, cards, to }, board: laid }
    : { event: { kind: "attack", seat, cards }, board: laid };
}

function without(board: Board, seat: number, cards: Card[]): Board {
  const hand = board.hand.filter((card) => !cards.includes(card));
  return { ...board, hand, counts: board.counts.with(seat, hand.length) };
}
