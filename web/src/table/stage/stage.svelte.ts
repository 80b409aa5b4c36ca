/** Plays a host's frames one step at a time, at a pace that can be followed. */

import { tick } from "svelte";
import type {
  Board,
  Choices,
  Frame,
  GameEvent,
  HeldAnswer,
  Move,
  Refusal,
  Remark,
  Step,
} from "../../game/boundary.ts";
import { hurry, pauses, tempo } from "./pace.ts";
import { previewMove } from "./preview.ts";

interface Queued {
  frame: Frame;
  shown: () => void;
}

export const NO_ANSWER: HeldAnswer = { cards: [], done: false };

export class Stage {
  /** The last frame that has been shown in full. */
  frame = $state.raw<Frame | null>(null);
  /** The frame being played, or else the last one shown. */
  current = $state.raw<Frame | null>(null);
  /** What is drawn now, the viewer's unconfirmed move included. */
  board = $state.raw<Board | null>(null);
  /** What brought the board about. Null if it was simply drawn. */
  event = $state.raw<GameEvent | null>(null);
  /** What a character has said of the latest step. */
  remark = $state.raw<Remark | null>(null);
  /** Steps are playing. */
  busy = $state(false);
  /** The viewer's move, shown already but not yet confirmed by the host. */
  pending = $state<Move | null>(null);
  /** What the host holds for the viewer, to be played when the turn comes. */
  held = $state.raw(NO_ANSWER);
  /** The message key of the latest refusal, in a new object so that a repeat is shown again. */
  refusal = $state.raw<{ key: string } | null>(null);

  #queue: Queued[] = [];
  #stillSince = 0;
  #wake = (): void => {};

  /** What the viewer may do at this very moment. */
  get choices(): Choices | null {
    if (this.pending) return null;
    return this.#question ?? (this.busy ? null : (this.frame?.choices ?? null));
  }

  /** The viewer is being asked before their turn, so a move is held and not yet played. */
  get isAskedEarly(): boolean {
    return this.#question !== null;
  }

  get hasAnswered(): boolean {
    return this.held.done || this.held.cards.length > 0;
  }

  /** Whether the seat is to move, or is one of the throwers who are being asked at once. */
  isAsked(seat: number): boolean {
    const { board, current } = this;
    if (!board || board.turn === null) return false;
    const isThrower = current?.asking?.seats.includes(seat) && !board.passed.includes(seat);
    return seat === board.turn || Boolean(isThrower);
  }

  /** It stays open while the other throwers' answers are being shown. */
  get #question(): Choices | null {
    const asking = this.frame?.asking;
    return asking && asking.seq === this.current?.asking?.seq ? asking.choices : null;
  }

  /** Play the frame after those already waiting. Resolves when it is shown, or overtaken. */
  show(frame: Frame): Promise<void> {
    if (this.#overtakes(frame)) this.#cut(frame);
    return new Promise((shown) => {
      this.#queue.push({ frame, shown });
      if (this.#queue.length === 1) void this.#run(this.#queue);
    });
  }

  /** Show the viewer's move at once. The next frame confirms it, or `refuse` takes it back. */
  propose(move: Move): void {
    if (!this.frame || !this.choices) return;
    const step = previewMove(this.frame, move);
    this.#draw(step);
    this.pending = move;
    this.#stillSince = performance.now() + pauses(step, this.frame).after * tempo();
  }

  /** Take back the pending move, if there is one, and say why: a `Refusal` or a message key. */
  refuse(reason: Refusal | (string & {})): void {
    if (this.pending && this.frame) this.#draw({ board: this.frame.board, event: null });
    this.pending = null;
    this.refusal = { key: reason.includes(".") ? reason : `refusal.${reason}` };
  }

  /** Another game, or a jump within this one, makes whatever is still playing pointless. */
  #overtakes(frame: Frame): boolean {
    const last = this.#queue.at(-1)?.frame ?? this.current;
    return frame.game !== last?.game || (frame.steps.length === 0 && frame.seq !== last.seq);
  }

  #cut(frame: Frame): void {
    for (const { shown } of this.#queue.splice(0)) shown();
    this.#queue = [];
    this.#wake();
    this.pending = this.refusal = this.remark = null;
    if (frame.game === this.current?.game) return;
    this.frame = this.board = this.event = null;
    this.held = NO_ANSWER;
  }

  async #run(queue: Queued[]): Promise<void> {
    for (let next = queue[0]; next; next = queue[0]) {
      const { frame, shown } = next;
      this.current = frame;
      this.busy = true;
      for (const step of frame.steps) {
        await this.#play(step, frame, queue);
        if (queue !== this.#queue) return;
      }
      this.#draw({ board: frame.board, event: frame.steps.length > 0 ? this.event : null });
      this.frame = frame;
      this.pending = null;
      queue.shift();
      shown();
    }
    this.busy = false;
  }

  async #play(step: Step, frame: Frame, queue: Queued[]): Promise<void> {
    if (this.#foresaw(step.event)) {
      this.board = step.board;
      this.remark = step.remark ?? null;
      this.pending = null;
      return;
    }
    const { before, after } = pauses(step, frame);
    // A host that was slow to answer has supplied some of the stillness itself.
    if (this.board) await this.#wait(before, performance.now() - this.#stillSince);
    if (queue !== this.#queue) return;
    this.pending = null;
    this.#draw(step);
    this.remark = step.remark ?? null;
    await this.#wait(after);
    this.#stillSince = performance.now();
  }

  #foresaw(event: GameEvent): boolean {
    const isOwn = "seat" in event && event.seat === this.current?.seat;
    return isOwn && this.pending?.split(" ")[0] === event.kind;
  }

  #draw({ board, event }: { board: Board; event: GameEvent | null }): void {
    if (event !== this.event) this.refusal = null;
    this.board = board;
    this.event = event;
  }

  /** Even a pause of no length lets the page draw, so every step is announced. */
  #wait(milliseconds: number, spent = 0): Promise<void> {
    const length = milliseconds * tempo() * hurry(this.#queue.length - 1) - spent;
    if (length < 1) return tick();
    return new Promise((wake) => {
      this.#wake = wake;
      setTimeout(wake, length);
    });
  }
}
