/** What a host sends to the table screen. `durak.match.frames` builds these. */

export type Suit = "S" | "C" | "D" | "H";
/** Rank then suit: "6S", "10H", "QC". */
export type Card = string;
/** In the engine's notation: "attack 6S 6D", "beat 6S 9S", "transfer 6D", "take", "done". */
export type Move = string;
/** Numbered from 0, clockwise. */
export type Seat = number;

export interface Rules {
  variant: "podkidnoy" | "perevodnoy";
  players: number;
  deck: 24 | 36 | 52;
  limit_six: boolean;
  first_discard_five: boolean;
  throwers: "all" | "neighbours";
  throw_after_take: boolean;
  multi_card: boolean;
  first_bout_transfer: boolean;
  teams: boolean;
}

export interface Player {
  /** What a person calls themselves. Empty for a bot, which goes by its avatar's name. */
  name: string;
  avatar: string;
  /** A bot's level, or null for a person. */
  bot: string | null;
}

/** Everything to draw at one moment, as one seat may see it. */
export interface Board {
  /** The viewer's cards in the order they arrived. Empty for a spectator. */
  hand: Card[];
  /** Every seat's cards. Only a replay has them. */
  hands?: Card[][];
  counts: number[];
  /** Each attack card with the card that beat it, in the order laid. */
  table: [Card, Card | null][];
  /** Cards in the stock, the shown trump included. */
  stock: number;
  discard: number;
  trump: Suit;
  /** The shown trump, which lies under the stock while there is one. */
  trump_card: Card | null;
  attacker: Seat | null;
  defender: Seat | null;
  /** Null while a finished bout is cleared away, and after the game. */
  turn: Seat | null;
  taking: boolean;
  /** How many more attack cards this bout has room for. */
  room: number;
  /** Who has said "done" since the defender's last move. */
  passed: Seat[];
  /** Who has left the game, earliest first. */
  out: Seat[];
}

export type GameEvent =
  /** The hands are dealt from a full stock. */
  | { kind: "deal" }
  /** `seat` leads the game, having shown `card` as the lowest trump if there is one to show. */
  | { kind: "first"; seat: Seat; card: Card | null }
  | { kind: "attack"; seat: Seat; cards: Card[] }
  | { kind: "beat"; seat: Seat; target: Card; card: Card }
  | { kind: "transfer"; seat: Seat; cards: Card[]; to: Seat }
  | { kind: "take"; seat: Seat }
  | { kind: "done"; seat: Seat }
  /** The bout is over: the table goes to the discard pile, or to the hand of `seat`. */
  | { kind: "discard"; cards: Card[] }
  | { kind: "pickup"; seat: Seat; cards: Card[] }
  /** Refills in drawing order. The viewer's new cards are the last ones of `board.hand`. */
  | { kind: "draw"; draws: { seat: Seat; count: number }[] }
  | { kind: "out"; seats: Seat[] }
  | { kind: "resign"; seat: Seat };

/** Something that happened, and the board just after it. */
export interface Step {
  event: GameEvent;
  board: Board;
}

/** One way to play one card. */
export type Play =
  | { kind: "attack"; move: Move }
  | { kind: "beat"; move: Move; target: Card }
  | { kind: "transfer"; move: Move; to: Seat };

/** Why a move is refused. */
export type Refusal =
  | "unreadable"
  | "game_over"
  | "not_your_turn"
  | "not_in_hand"
  | "card_twice"
  | "must_lead"
  | "must_defend"
  | "not_defender"
  | "already_taking"
  | "one_card_only"
  | "mixed_ranks"
  | "rank_not_on_table"
  | "no_room"
  | "nothing_to_beat"
  | "too_low"
  | "wrong_suit"
  | "no_transfers"
  | "no_first_bout_transfer"
  | "transfer_after_beat"
  | "transfer_rank"
  | "transfer_no_room";

/** What the viewer may do now. Every card in the hand is in `plays` or in `refusals`. */
export interface Choices {
  plays: Record<Card, Play[]>;
  refusals: Record<Card, Refusal>;
  /** Up to `limit` cards of any one group may be laid at once, as the move `kind card card...`. */
  several: { kind: "attack" | "transfer"; groups: Card[][]; limit: number } | null;
  /** The action button's move. A leader has none. */
  action: "take" | "done" | null;
  /** The action is all that is possible, so auto-move may press it. */
  forced: boolean;
}

export type SeatResult = "won" | "drawn" | "lost";

export interface Outcome {
  /** Nobody in a draw; a whole team in a team game; and whoever resigned. */
  losers: Seat[];
  /** The cards hung on the durak's shoulders: two at most. */
  epaulettes: Card[];
  /** Who was left holding cards, and so wears the epaulettes. */
  holders: Seat[];
  /** Finishing order, best first. Seats that went out together share an entry. */
  places: Seat[][];
  resigned: Seat[];
  /** Why nobody lost: the last cards ran out together, or fifty bouts in a row were taken. */
  draw: "no_cards" | "endless" | null;
  /** For each seat. A server of release 1 leaves it out: read it through `resultsOf`. */
  results?: SeatResult[];
}

export interface Frame {
  /** The game's id. */
  game: string;
  /** How many moves have been made. */
  seq: number;
  /** The viewer, or null for a spectator. */
  seat: Seat | null;
  rules: Rules;
  players: Player[];
  /** The hash that fixed the shuffle before the deal. Null for a set position. */
  commitment: string | null;
  /** What happened since the last frame. With none, the board is simply drawn. */
  steps: Step[];
  board: Board;
  choices: Choices | null;
  outcome: Outcome | null;
}
