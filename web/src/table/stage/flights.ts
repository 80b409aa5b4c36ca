/** Where each event's cards come from, and where those that leave the table go. */

import type {
  Board,
  Card,
  ExchangeEvent,
  GameEvent,
  Seat,
  ShowEvent,
} from "../../game/boundary.ts";
import { range, type Pose } from "../layout/geometry.ts";
import type { Entrance } from "./motion.ts";
import { STAGGER } from "./pace.ts";

export interface Places {
  /** The seat whose cards are drawn one by one at the bottom, if any are. */
  near: Seat | null;
  stock: Pose;
  discard: Pose;
  /** Where a seat holds a card up for all to see. */
  display: (seat: Seat) => Pose;
  seat: (seat: Seat) => Pose;
  card: (card: Card) => Pose | undefined;
}

/** A card on its way out of sight, or to be seen. One without a name flies face down. */
export interface Flight extends Entrance {
  card: Card | null;
  to: Pose;
  /** It is turned face down on the way. */
  turns: boolean;
  /** It stops here, to be seen by all. */
  via?: Pose;
}

const HAND_SIZE = 6;

/** How the shown trump lies. Not quite across, or a six could not be told from a nine. */
export const UNDER_STOCK = { shift: 0.62, angle: 72 };

/** How a card that was out of sight comes in. */
export function entrance(card: Card, event: GameEvent, board: Board, places: Places) {
  if (event.kind === "exchange") return null;
  if (event.kind !== "deal" && event.kind !== "draw") {
    return "seat" in event ? { from: places.seat(event.seat), delay: 0 } : null;
  }
  const order = drawingOrder(event, board);
  const turns = order.flatMap((seat, turn) => (seat === places.near ? [turn] : []));
  const turn = turns.at(board.hand.indexOf(card) - board.hand.length) ?? 0;
  return { from: places.stock, delay: delayOf(turn, order.length, event) };
}

export function flights(event: GameEvent, board: Board, places: Places): Flight[] {
  if (event.kind === "deal" || event.kind === "draw") {
    return drawingOrder(event, board).flatMap((seat, turn, { length }) => {
      const flight = { card: null, from: places.stock, to: places.seat(seat), turns: false };
      return seat === places.near ? [] : [{ ...flight, delay: delayOf(turn, length, event) }];
    });
  }
  if (event.kind === "show" || event.kind === "exchange") return displayed(event, places);
  if (event.kind === "discard") return sweep(event, places.discard, places);
  const isFar = event.kind === "pickup" && event.seat !== places.near;
  return isFar ? sweep(event, places.seat(event.seat), places) : [];
}

/** A shown trump goes back to its hand. Exchanged ones meet side by side, and change places. */
function displayed({ seat, cards }: ShowEvent | ExchangeEvent, places: Places): Flight[] {
  const [card = null, taken] = cards;
  const [stock, display] = [places.stock, places.display(seat)];
  const held = (own: Card | null) => (own && places.card(own)) || places.seat(seat);
  const flight = { card, from: held(card), delay: 0, turns: false };
  if (!taken) return [{ ...flight, via: display, to: flight.from }];
  const underStock = {
    ...stock,
    x: stock.x + UNDER_STOCK.shift * stock.width,
    angle: UNDER_STOCK.angle,
  };
  const beside = (side: number) => ({ ...display, x: display.x + side * 0.56 * display.width });
  return [
    { ...flight, via: beside(1), to: underStock },
    { ...flight, card: taken, from: underStock, via: beside(-1), to: held(taken) },
  ];
}

function sweep(event: GameEvent & { cards: Card[] }, to: Pose, places: Places): Flight[] {
  return event.cards.flatMap((card, turn, { length }) => {
    const from = places.card(card);
    const delay = delayOf(turn, length, event);
    return from ? [{ card, from, to, delay, turns: event.kind === "discard" }] : [];
  });
}

/** Who gets each card that leaves the stock. */
function drawingOrder(event: GameEvent, board: Board): Seat[] {
  if (event.kind !== "draw") return range(HAND_SIZE).flatMap(() => range(board.counts.length));
  return event.draws.flatMap(({ seat, count }) => range(count).map(() => seat));
}

/** However many cards there are, the last one sets off in time to land before the next event. */
function delayOf(turn: number, cards: number, event: GameEvent): number {
  const span = STAGGER * (event.kind === "deal" ? 10 : event.kind === "draw" ? 4 : 2);
  return turn * Math.min(STAGGER, span / cards);
}
