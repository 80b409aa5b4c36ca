/** The table in words: what to do now, who is who, and what has just happened. */

import { suitOf } from "../art/cards.ts";
import { cardName, playerName, suitName } from "../art/names.ts";
import type {
  Board,
  Card,
  Choices,
  Frame,
  GameEvent,
  HeldAnswer,
  Reason,
  Seat,
} from "../game/boundary.ts";
import { language, t, type Values } from "../i18n/index.ts";
import { settings } from "../settings/settings.svelte.ts";
import { offers, waysToPass } from "./input/selection.ts";

/** People with no name, as in a link that leaves names out, are told apart by their seats. */
export function nameOf(seat: Seat, frame: Frame): string {
  const player = frame.players[seat];
  const nameless = frame.players.filter(
    ({ name, bot, program }) => !bot && !program && !name.trim(),
  );
  if (player && nameless.length > 1 && nameless.includes(player))
    return t("avatars.numbered", { number: seat + 1 });
  return player ? playerName(player) : "";
}

export function listOf(items: string[]): string {
  return new Intl.ListFormat(language()).format(items);
}

/** Every message about a player has one form for the viewer and one for a name. */
function who(seat: Seat, frame: Frame): Values {
  return { you: String(seat === frame.seat), name: nameOf(seat, frame) };
}

export function describeCard(card: Card, board: Board): string {
  const name = cardName(card);
  return suitOf(card) === board.trump ? t("table.trump_card", { card: name }) : name;
}

/** What a screen reader says of an event. */
export function announce(event: GameEvent, board: Board, frame: Frame): string {
  const say = (values: Values = {}) =>
    t(`table.said.${event.kind}`, { ...("seat" in event && who(event.seat, frame)), ...values });
  const cards = "cards" in event ? listOf(event.cards.map(cardName)) : "";
  switch (event.kind) {
    case "deal":
      return say({ trump: suitName(board.trump) });
    case "first":
      return say({ card: event.card ? cardName(event.card) : "none" });
    case "attack":
      return say({ cards, lead: String(board.table.length === event.cards.length) });
    case "beat":
      return say({ card: cardName(event.card), target: cardName(event.target) });
    case "transfer":
    case "show":
      return `${say({ cards })} ${t("table.said.defender", who(event.to, frame))}`;
    case "pickup":
      return say({ count: event.cards.length });
    case "draw": {
      const count = event.draws.find(({ seat }) => seat === frame.seat)?.count ?? 0;
      return say({
        count,
        cards: listOf(board.hand.slice(-count).map(cardName)),
        stock: board.stock,
      });
    }
    case "exchange": {
      const [given = "", taken = ""] = event.cards.map(cardName);
      return say({ given, taken });
    }
    case "out":
      return event.seats.map((seat) => say(who(seat, frame))).join(" ");
    default:
      return say();
  }
}

/** What the viewer is asked to do. With highlighting off, it gives nothing away. */
export function request(choices: Choices, board: Board): string {
  if (choices.action === null) return t("table.ask.lead");
  if (choices.action === "done") {
    if (choices.forced && settings.highlight) return t("table.ask.nothing_to_throw");
    return t(board.taking ? "table.ask.throw_after_take" : "table.ask.throw");
  }
  if (!settings.highlight) return t("table.ask.defend");
  if (choices.forced) return t("table.ask.cannot_beat");
  if (waysToPass(choices).length === 0) return t("table.ask.beat");
  return t(offers(choices, "beat") ? "table.ask.beat_or_transfer" : "table.ask.transfer");
}

/** The same in a word or two, beside the chips and while cards are still in the air. */
export function briefRequest(board: Board): string {
  if (board.table.length === 0) return t("table.ask.lead");
  return t(board.turn === board.defender ? "table.ask.defend" : "table.ask.throw_short");
}

/** What becomes of an answer that was given before the viewer's turn. */
export function heldAnswer({ cards, done }: HeldAnswer, board: Board): string {
  if (cards.length === 0) return t("table.held.pass");
  if (board.taking && !done) return t("table.held.more");
  return t("table.held.cards", { count: cards.length });
}

/** What is going on while the viewer waits. */
export function situation(board: Board, event: GameEvent | null, frame: Frame): string {
  const { defender } = board;
  if (event?.kind === "deal") return t("table.now.dealing");
  if (event?.kind === "first")
    return t(
      event.seat === frame.seat ? "table.ask.lead" : "table.now.leads",
      who(event.seat, frame),
    );
  if (event?.kind === "show" || event?.kind === "exchange")
    return t(`table.now.${event.kind}`, who(event.seat, frame));
  if (defender === null) return "";
  if (board.turn === null && event?.kind === "draw") return t("table.now.drawing");
  if (board.turn === null && !board.taking && event?.kind !== "pickup")
    return t("table.now.beaten");
  if (board.turn === null || (board.taking && board.turn === defender))
    return t("table.now.takes", who(defender, frame));
  if (board.turn === frame.seat) return briefRequest(board);
  const isLead = board.table.length === 0;
  const doing = board.turn === board.defender ? "defends" : isLead ? "leads" : "throws";
  // Bots pass too quickly for their names to be read.
  const isBlur = doing === "throws" && frame.players.length > 2 && frame.players[board.turn]?.bot;
  const areSeveral = doing === "throws" && (frame.asking?.seats.length ?? 0) > 1;
  return t(
    isBlur || areSeveral ? "table.now.anyone" : `table.now.${doing}`,
    who(board.turn, frame),
  );
}

export function isPartner(seat: Seat, near: Seat, frame: Frame): boolean {
  return frame.rules.teams && seat !== near && seat % 2 === near % 2;
}

export function roleOf(seat: Seat, board: Board): "attacker" | "defender" | null {
  return seat === board.attacker ? "attacker" : seat === board.defender ? "defender" : null;
}

/** At a Russian table "Бито" ends a bout. While anyone else may yet throw in, it is "Пас". */
export function doneWord(seat: Seat, board: Board, teams = false): string {
  const { passed, defender } = board;
  const before = passed.includes(seat) ? passed.slice(0, passed.indexOf(seat)) : passed;
  const defends = (other: Seat) => (teams ? other % 2 === (defender ?? 0) % 2 : other === defender);
  const isLast = board.counts.every(
    (count, other) => count === 0 || other === seat || defends(other) || before.includes(other),
  );
  const ends = isLast || (board.turn === null && passed.at(-1) === seat);
  return t(ends && !board.taking ? "table.done" : "table.done_passing");
}

/** The word that stands at a seat. */
export function callOf(seat: Seat, board: Board, event: GameEvent | null, frame: Frame) {
  const isOwn = event !== null && "seat" in event && event.seat === seat;
  if (isOwn && event.kind === "resign") return { kind: "take", text: t("table.resigned") };
  if (isOwn && "to" in event) return { kind: "done", text: t("table.transferred") };
  if (board.out.includes(seat)) return { kind: "out", text: t("table.out") };
  if (board.taking && seat === board.defender) return { kind: "take", text: t("table.taking") };
  return board.passed.includes(seat)
    ? { kind: "done", text: doneWord(seat, board, frame.rules.teams) }
    : null;
}

/** A seat for a screen reader: "Olga, 6 cards, defending, to move". */
export function describeSeat(seat: Seat, near: Seat, board: Board, frame: Frame): string {
  const role = roleOf(seat, board);
  const parts = [
    nameOf(seat, frame),
    isPartner(seat, near, frame) && t("table.partner"),
    t("table.cards", { count: board.counts[seat] ?? 0 }),
    role && t(`table.${role}`),
    callOf(seat, board, null, frame)?.text,
    seat === board.turn && t("table.to_move"),
  ];
  return parts.filter(Boolean).join(", ");
}

/** Why the coach would make a move. */
export function reasonText({ key, values, question }: Reason): string {
  const answer = t(key, { ...values, card: values.card ? cardName(String(values.card)) : null });
  return question ? `${t(question)} ${answer}` : answer;
}
