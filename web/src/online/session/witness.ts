/** This device's part in each deal: its share of the shuffle, and the evidence for the check. */

import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, hexToBytes } from "@noble/hashes/utils.js";
import type {
  Card,
  ClosedList,
  ComingDeal,
  SocketCommands,
  Evidence,
  Frame,
  GameEvent,
  Seat,
  Sight,
} from "../../game/boundary.ts";
import { Memory } from "../connection/memory.ts";
import { randomHex } from "../connection/random.ts";

const FORMAT = 2;
/** Most are of tables that never dealt. A running game's is always among the latest. */
const MOST_KEPT = 30;
const MOST_UNFINISHED = 1000;
const SHARE_BYTES = 32;

interface Witnessed {
  game: string;
  /** The first one that was shown for this game. */
  commitment: string | null;
  /** This device's share while it is secret. */
  share?: string;
  /** The share once it has left the device. */
  contribution: string | null;
  /** A server of release 1 has said that it took the share. */
  accepted: boolean;
  /** The list that was stored before the share left. */
  list?: ClosedList;
  dropped?: number;
  sights: Sight[];
}

/** A command that the coming deal needs from this device. */
export type Answer = {
  [Type in "commit" | "reveal" | "contribute"]: {
    type: Type;
    fields: SocketCommands[Type]["args"];
  };
}["commit" | "reveal" | "contribute"];

const memory = new Memory("deals", FORMAT, {
  games: [] as Witnessed[],
  /** By server: the games that a share was revealed for and that have not finished, in order. */
  unfinished: {} as Partial<Record<string, string[]>>,
});
/** Two tabs may draw a share in the same instant, and storage then keeps only one. */
const drawnHere = new Map<string, string>();

// Over plain HTTP a browser has no `crypto.subtle`.
const hashOf = (share: string): string => bytesToHex(sha256(hexToBytes(share)));

function opened(game: string, commitment: string | null = null): Witnessed {
  const known = memory.read().games.find((other) => other?.game === game);
  return known ?? { game, commitment, contribution: null, accepted: false, sights: [] };
}

function keep(deal: Witnessed): void {
  const others = memory.read().games.filter((other) => other?.game !== deal.game);
  memory.update({ games: [deal, ...others].slice(0, MOST_KEPT) });
}

const unfinishedAt = (server: string): string[] => memory.read().unfinished[server] ?? [];

function keepUnfinished(server: string, games: string[]): void {
  const unfinished = { ...memory.read().unfinished, [server]: games.slice(-MOST_UNFINISHED) };
  memory.update({ unfinished });
}

function markLatest(server: string, game: string): void {
  keepUnfinished(server, [...unfinishedAt(server).filter((other) => other !== game), game]);
}

/** Note a coming deal, and say what to send. A share is revealed for one list and no other. */
export function witnessDeal(server: string, coming: ComingDeal, seat: Seat): Answer | null {
  const deal = opened(coming.game, coming.commitment);
  const { game } = deal;
  const commitment = deal.commitment ?? coming.commitment;
  if (coming.list) {
    const listed = deal.list ? deal : withList(deal, coming.list, seat);
    if (listed !== deal) markLatest(server, game);
    keep(listed);
    const owed = !coming.revealed && JSON.stringify(listed.list) === JSON.stringify(coming.list);
    const bytes = listed.contribution;
    return owed && bytes ? { type: "reveal", fields: { commitment, bytes } } : null;
  }
  if (coming.contributed || deal.list) {
    keep({ ...deal, accepted: deal.contribution !== null });
    return null;
  }
  if (coming.list === undefined || deal.contribution) {
    // Never the secret share, which a tab may remember for longer than storage does.
    const bytes = deal.contribution ?? randomHex(SHARE_BYTES);
    keep({ ...deal, share: undefined, contribution: bytes });
    return { type: "contribute", fields: { commitment, bytes } };
  }
  const share = deal.share ?? randomHex(SHARE_BYTES);
  drawnHere.set(game, share);
  keep({ ...deal, share });
  return { type: "commit", fields: { commitment, hash: hashOf(share) } };
}

/** The deal bound to a list, if that has the hash of a secret share at this seat and no other. */
function withList(deal: Witnessed, list: ClosedList, seat: Seat): Witnessed {
  const hash = list.seats[seat]?.hash;
  const share = [deal.share, drawnHere.get(deal.game)].find((own) => own && hashOf(own) === hash);
  drawnHere.delete(deal.game);
  const once = list.seats.filter((other) => other.hash === hash).length === 1;
  if (!share || !once || deal.contribution) return deal;
  return { ...deal, share: undefined, contribution: share, list };
}

export function witnessFrame(server: string, frame: Frame): void {
  const { game, seq, seat, board, steps } = frame;
  const deal = opened(game, frame.commitment);
  // Spectators come and go, and the sights of games left half watched would pile up.
  if (seat === null) return keep(deal);
  // Whatever was revealed for until now is a deal that the server could have preferred.
  if (unfinishedAt(server).slice(0, -1).includes(game)) markLatest(server, game);
  const { hand, trump_card, table } = board;
  const shown = steps.flatMap(({ event }) => shownBy(event));
  const sight = { seq, seat, hand, trump_card, table, shown };
  if (JSON.stringify(sight) === JSON.stringify(deal.sights.at(-1))) return;
  keep({ ...deal, sights: [...deal.sights, sight] });
}

/** As `durak.match.events.cards_shown`. */
function shownBy(event: GameEvent): [Seat, Card][] {
  if (!("seat" in event) || event.kind === "pickup") return [];
  const cards = "cards" in event ? event.cards : "card" in event && event.card ? [event.card] : [];
  return cards.map((card) => [event.seat, card]);
}

/** What to check a finished game against. */
export function evidenceOf(server: string, game: string): Evidence {
  const deal = opened(game);
  const unfinished = unfinishedAt(server);
  const place = unfinished.indexOf(game);
  const dropped = Math.max(deal.dropped ?? 0, place);
  if (place >= 0) {
    // The dropped ones keep the count too, or the server could play one later as a fair deal.
    const counted = unfinished.slice(0, place + 1);
    const count = (other: Witnessed) =>
      counted.includes(other?.game) ? { ...other, dropped } : other;
    memory.update({ games: memory.read().games.map(count) });
    keepUnfinished(server, unfinished.slice(place + 1));
  }
  const { commitment, sights, list = null } = deal;
  const contribution = list || deal.accepted ? deal.contribution : null;
  return { commitment, contribution, sights, list, dropped };
}

/** Once a game is checked, its verdict is in the history and its many sights can go. */
export function dropSights(game: string): void {
  const deal = opened(game);
  if (deal.sights.length > 0) keep({ ...deal, sights: [] });
}
