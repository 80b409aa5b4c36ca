/** What the player's taps mean. Finger, mouse and keyboard all end up here. */

import type { Board, Card, HeldAnswer, Move, Play } from "../../game/boundary.ts";
import { readMove } from "../stage/preview.ts";
import type { Stage } from "../stage/stage.svelte.ts";
import { groupOf, moveOf, toggled } from "./selection.ts";

/** A tap made during an animation is honoured for this many milliseconds. */
const EARLY_TAP_LIFE = 2500;
/** A lead has to outlast the clearing of the bout, which at the slowest takes five seconds. */
const EARLY_LEAD_LIFE = 7000;

export class Picker {
  /** The card that has more than one place to go, and waits for a second tap. */
  aimed = $state<Card | null>(null);
  /** The cards to be laid together. */
  selected = $state.raw<Card[]>([]);
  /** Cards tapped during an animation, to be played when it ends. */
  early = $state.raw<Card[]>([]);
  /** "Done" was pressed while the player's own card was still on its way to a taker. */
  doneEarly = $state(false);
  /** The card that was last refused, boxed so that it can be refused twice. */
  refused = $state.raw<{ card: Card } | null>(null);

  #stage: Stage;
  #send: (move: Move) => void;
  #hold: (answer: HeldAnswer) => void;
  /** The board that the player saw when making the early taps. */
  #seen: Board | null = null;
  #played: Card[] = [];
  /** The attack card that an early card was dropped on. */
  #onto: Record<Card, Card | undefined> = {};
  #expiry: ReturnType<typeof setTimeout> | undefined;

  constructor(stage: Stage, send: (move: Move) => void, hold: (answer: HeldAnswer) => void) {
    this.#stage = stage;
    this.#send = send;
    this.#hold = hold;
  }

  playsOf(card: Card | null): Play[] {
    return (card && this.#stage.choices?.plays[card]) || [];
  }

  /** Whether a tap on the card would play it, at once or after a second tap. */
  canPlay(card: Card): boolean {
    const { held, board, isAskedEarly } = this.#stage;
    const fits = !isAskedEarly || held.cards.length < (board?.room ?? 0);
    const isFree = this.selected.length === 0 && !held.cards.includes(card);
    return fits && isFree && this.playsOf(card).length > 0;
  }

  /** Whether "Done" may be pressed although the host has yet to confirm the last card. */
  get mayFinishEarly(): boolean {
    const { board, choices, event, frame } = this.#stage;
    if (choices || this.doneEarly || !board?.taking || board.room === 0) return false;
    return event?.kind === "attack" && event.seat === frame?.seat && board.turn === event.seat;
  }

  finishEarly(): void {
    this.doneEarly = this.mayFinishEarly;
  }

  canSelect(card: Card): boolean {
    return groupOf(card, this.#stage.choices?.several) !== undefined;
  }

  /** A defender's card that is dropped `onto` an attack card beats that one, or is refused. */
  tap(card: Card, onto?: Card): void {
    const { cards } = this.#stage.held;
    if (cards.includes(card)) {
      return this.#hold({ cards: cards.filter((other) => other !== card), done: false });
    }
    if (this.#isPassing()) return this.#tapEarly(card, onto);
    if (this.selected.length > 0) return this.select(card);
    const [play, another] = this.playsOf(card);
    if (onto && play && play.kind !== "attack") return this.#beat(onto, card);
    if (!play) this.refuse(card);
    else if (another) this.aimed = this.aimed === card ? null : card;
    else this.play(play.move);
  }

  select(card: Card): void {
    const several = this.#stage.choices?.several;
    if (!several || !this.canSelect(card)) return this.refuse(card);
    const selected = toggled(this.selected, card, several);
    const full = several.kind === "transfer" ? "transfer_no_room" : "no_room";
    if (!selected) return this.refuse(card, full);
    this.aimed = this.#stage.refusal = null;
    this.selected = selected;
  }

  layTogether(cards: Card[]): void {
    const several = this.#stage.choices?.several;
    if (several) this.play(moveOf(cards, several));
  }

  play(move: Move): void {
    if (!this.#stage.choices) return;
    this.cancel();
    if (this.#stage.isAskedEarly) return this.#answerEarly(move);
    this.#stage.propose(move);
    this.#send(move);
  }

  refuse(card: Card, reason = this.#whyNot(card)): void {
    this.refused = { card };
    this.#stage.refuse(reason);
  }

  cancel(): void {
    this.aimed = null;
    this.selected = [];
  }

  /** Call at each step: forgets the early taps if an attack card has come that they did not see. */
  watch(): void {
    const { board, refusal } = this.#stage;
    if (refusal || !board?.taking || board.turn === null) this.doneEarly = false;
    const known = [...attacksOn(this.#seen), ...this.#played];
    if (attacksOn(this.#stage.board).some((card) => !known.includes(card))) this.early = [];
  }

  /** Call when choices open: makes the early taps, unless the table has changed under them. */
  catchUp(): void {
    this.watch();
    if (!this.#isSameBout() && !this.#isAwaitedLead()) this.early = [];
    const [card, ...later] = this.early;
    if (!this.#stage.choices) return;
    if (!card) return this.#finish();
    this.#played.push(card);
    this.tap(card, this.#onto[card]);
    const isHeld = this.#stage.held.cards.includes(card);
    this.early = this.#stage.pending || isHeld ? later : [];
    if (isHeld) this.catchUp();
    else if (!this.#stage.pending) this.doneEarly = false;
  }

  #finish(): void {
    const isDone = this.doneEarly && this.#stage.choices?.action === "done";
    this.doneEarly = false;
    if (isDone) this.play("done");
  }

  /** Cards add to the held answer. "Done" completes it, and pressed again reopens it. */
  #answerEarly(move: Move): void {
    const { held, board } = this.#stage;
    const { cards } = readMove(move);
    const [card] = cards;
    if (!card) return this.#hold({ cards: held.cards, done: !held.done });
    const all = [...held.cards, ...cards.filter((one) => !held.cards.includes(one))];
    if (all.length > (board?.room ?? 0)) return this.refuse(card, "no_room");
    this.#stage.refusal = null;
    this.#hold({ cards: all, done: false });
  }

  #beat(target: Card, card: Card): void {
    const play = this.playsOf(card).find((one) => one.kind === "beat" && one.target === target);
    if (play) this.play(play.move);
    else this.refuse(card, "table.not_that_card");
  }

  /** A wait that ends by itself in a moment: an animation, the host's answer, or a bot's turn. */
  #isPassing(): boolean {
    const { busy, pending, frame, isAskedEarly } = this.#stage;
    if (isAskedEarly) return false;
    const turn = frame?.board.turn ?? null;
    return busy || pending !== null || (turn !== null && Boolean(frame?.players[turn]?.bot));
  }

  #whyNot(card: Card): string {
    const choices = this.#stage.choices;
    if (!choices) return this.#stage.frame?.outcome ? "game_over" : "not_your_turn";
    return choices.refusals[card] ?? "table.not_together";
  }

  #tapEarly(card: Card, onto?: Card): void {
    if (this.early.length === 0) [this.#seen, this.#played] = [this.#stage.board, []];
    const isUndone = this.early.includes(card);
    this.early = isUndone ? this.early.filter((other) => other !== card) : [...this.early, card];
    this.#onto[card] = onto;
    clearTimeout(this.#expiry);
    const life = this.#sawBoutEnd() ? EARLY_LEAD_LIFE : EARLY_TAP_LIFE;
    this.#expiry = setTimeout(() => (this.early = []), life);
  }

  #isSameBout(): boolean {
    const now = this.#stage.board;
    const stillLies = (card: Card) => attacksOn(now).includes(card);
    return now?.defender === this.#seen?.defender && attacksOn(this.#seen).every(stillLies);
  }

  /** The player had nothing more to do in the last bout, so the tap was for the next. */
  #sawBoutEnd(): boolean {
    const seat = this.#stage.frame?.seat ?? -1;
    if (!this.#seen) return false;
    const { turn, passed, defender } = this.#seen;
    return turn === null || passed.includes(seat) || (seat === defender && passed.length > 0);
  }

  #isAwaitedLead(): boolean {
    return (
      this.#sawBoutEnd() && attacksOn(this.#stage.board).every((c) => this.#played.includes(c))
    );
  }
}

function attacksOn(board: Board | null): Card[] {
  return board?.table.map(([attack]) => attack) ?? [];
}
