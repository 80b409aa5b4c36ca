/** Changes to a position that is being set up. Whether it can be is for Python to say. */

import { rankOf, RANKS, suitOf, SUITS } from "../art/cards.ts";
import { HAND_SIZE, type Card, type Draft, type Rules } from "../game/boundary.ts";

/** Where the next card goes. On the table it attacks, or else beats `over`. */
export type Place =
  | { kind: "trump" | "discard" | "unseen" }
  | { kind: "hand"; seat: number }
  | { kind: "table"; over?: Card };

/** A draft whose figures follow its cards until the player sets them: see `filledIn`. */
export interface Setting extends Omit<Draft, "stock" | "counts" | "attacker"> {
  stock: number | null;
  counts: (number | null)[];
  attacker: number | null;
}

/** What a game's position says of its bout, and no longer holds once that is changed. */
const NEW_BOUT = { leader: null, passed: [], shown: null };

export const ranksIn = (deck: number) => RANKS.slice(-deck / SUITS.length);

export function blank(rules: Rules): Setting {
  const seats = Array.from({ length: rules.players });
  return {
    ...NEW_BOUT,
    rules,
    trump: "H",
    trump_card: null,
    stock: null,
    hands: seats.map(() => []),
    counts: seats.map(() => null),
    attacker: null,
    defender: null,
    table: [],
    taking: false,
    discard: [],
    unseen: [],
    exposed: [],
    takes: 0,
    out: [],
  };
}

/** Unless told otherwise it is the player's turn, hands began the bout full, and the rest is stock. */
export function filledIn(setting: Setting): Draft {
  const { rules, hands, table, discard, out } = setting;
  const covers = table.filter(([, cover]) => cover).length;
  const taking = setting.taking && covers < table.length;
  const others = hands.map((_, seat) => seat).filter((seat) => seat > 0 && !out.includes(seat));
  const rivals = others.filter((seat) => !rules.teams || seat % 2 === 1);
  const attacker =
    setting.attacker ?? (covers < table.length && !taking ? (rivals.at(-1) ?? 0) : 0);
  const defender = others.find((seat) => seat > attacker) ?? 0;
  const full = (seat: number) =>
    HAND_SIZE - (seat === attacker ? table.length : seat === defender ? covers : 0);
  const counts = hands.map(({ length }, seat) =>
    seat === 0 ? length : Math.max(length, setting.counts[seat] ?? full(seat)),
  );
  const held = counts.reduce((sum, count) => sum + count) + Math.max(full(0) - (counts[0] ?? 0), 0);
  const stock =
    setting.stock ?? Math.max(rules.deck - held - table.length - covers - discard.length, 0);
  const trump_card = stock > 0 ? setting.trump_card : null;
  return { ...setting, attacker, counts, stock, taking, trump_card };
}

/** A draft read back from its text, with each figure that is the usual one left to follow again. */
export function loosened(draft: Draft): Setting {
  const attacker = filledIn({ ...draft, attacker: null }).attacker;
  const { counts } = filledIn({ ...draft, counts: draft.counts.map(() => null) });
  const { stock } = filledIn({ ...draft, stock: null });
  return {
    ...draft,
    attacker: attacker === draft.attacker && draft.defender === null ? null : draft.attacker,
    counts: draft.counts.map((count, seat) => (count > 0 && count === counts[seat] ? null : count)),
    stock: stock > 0 && stock === draft.stock ? null : draft.stock,
  };
}

export function placeOf(draft: Setting, card: Card): Place | undefined {
  const seat = draft.hands.findIndex((hand) => hand.includes(card));
  if (seat >= 0) return { kind: "hand", seat };
  if (draft.table.flat().includes(card)) return { kind: "table" };
  if (draft.discard.includes(card)) return { kind: "discard" };
  if (draft.unseen.includes(card)) return { kind: "unseen" };
  return draft.trump_card === card ? { kind: "trump" } : undefined;
}

export function isSame(one: Place | undefined, other: Place): boolean {
  const seatOf = (place: Place) => (place.kind === "hand" ? place.seat : null);
  return one?.kind === other.kind && seatOf(one) === seatOf(other);
}

/** An attack card that goes takes its cover with it. */
function keeping(setting: Setting, stays: (card: Card) => boolean): Setting {
  const kept = (card: Card | null) => (card && stays(card) ? card : null);
  return {
    ...setting,
    ...(!setting.table.flat().every((card) => card === kept(card)) && NEW_BOUT),
    trump_card: kept(setting.trump_card),
    hands: setting.hands.map((hand) => hand.filter(stays)),
    table: setting.table.filter(([card]) => stays(card)).map(([card, top]) => [card, kept(top)]),
    discard: setting.discard.filter(stays),
    unseen: setting.unseen.filter(stays),
  };
}

function put(setting: Setting, card: Card, place: Place): Setting {
  const { hands, table } = setting;
  switch (place.kind) {
    case "trump":
      return { ...setting, trump: suitOf(card), trump_card: card };
    case "hand":
      return {
        ...setting,
        hands: hands.map((hand, seat) => (seat === place.seat ? [...hand, card] : hand)),
        out: setting.out.filter((seat) => seat !== place.seat),
      };
    case "table": {
      const { over } = place;
      // A plain card of the same rank cannot be meant as a cover.
      const joins = over && rankOf(over) === rankOf(card) && suitOf(card) !== setting.trump;
      const laid: Draft["table"] =
        over && !joins
          ? table.map((pair) => (pair[0] === over ? [over, card] : pair))
          : [...table, [card, null]];
      return { ...setting, ...NEW_BOUT, table: laid };
    }
    default:
      return { ...setting, [place.kind]: [...setting[place.kind], card] };
  }
}

/** A tap puts a card in the place, from wherever it was, or takes it out. Gives the next place too. */
export function tap(setting: Setting, card: Card, place: Place): [Setting, Place] {
  const without = keeping(setting, (other) => other !== card);
  if (isSame(placeOf(setting, card), place)) {
    const over = setting.table.find(([, cover]) => cover === card)?.[0];
    return [without, place.kind === "table" ? { kind: "table", over } : place];
  }
  // With no stock a card only names the suit, and may well be in a hand.
  const next = put(place.kind === "trump" && setting.stock === 0 ? setting : without, card, place);
  if (place.kind === "trump") return [next, { kind: "hand", seat: 0 }];
  if (place.kind !== "table") return [next, place];
  const open = next.table.find(([, cover]) => !cover);
  return [next, { kind: "table", over: open?.[0] }];
}

export function withCount(setting: Setting, seat: number, count: number): Setting {
  const out = setting.out.filter((other) => other !== seat);
  const isOut = count === 0 && seat !== filledIn(setting).attacker;
  return {
    ...setting,
    ...NEW_BOUT,
    defender: null,
    counts: setting.counts.with(seat, count),
    out: isOut ? [...out, seat] : out,
  };
}

export function withAttacker(setting: Setting, attacker: number): Setting {
  const out = setting.out.filter((seat) => seat !== attacker);
  return { ...setting, ...NEW_BOUT, attacker, defender: null, out };
}

/** The cards stay where they are, as far as the new deck and table have them. */
export function withRules(setting: Setting, rules: Rules): Setting {
  const deck = ranksIn(rules.deck).flatMap((rank) => SUITS.map((suit) => rank + suit));
  const kept = { ...keeping(setting, (card) => deck.includes(card)), ...NEW_BOUT, defender: null };
  if (rules.players === setting.rules.players) return { ...kept, rules };
  const { hands, counts, attacker, stock, out } = blank(rules);
  const held = hands.map((_, seat) => kept.hands[seat] ?? []);
  return { ...kept, rules, hands: held, counts, attacker, stock, out };
}
