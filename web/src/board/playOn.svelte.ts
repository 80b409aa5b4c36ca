/** Hosts a game against bots from a position of the board. It is never stored or counted. */

import type { Move, PlayOn } from "../game/boundary.ts";
import { python, PythonError, type Arguments } from "../python/python.svelte.ts";
import { Stage } from "../table/stage/stage.svelte.ts";

type Start = Pick<Arguments<"board.play_on">, "text" | "level">;

export class PlayOnGame {
  readonly stage = new Stage();
  turn = $state.raw<PlayOn | null>(null);
  failure = $state.raw<PythonError | null>(null);

  readonly #start: Start;
  #seed = 0;
  /** The moves that were last asked about. An answer about any others is dropped. */
  #moves: Move[] = [];

  constructor(start: Start) {
    this.#start = start;
  }

  /** With the unknown cards dealt anew. */
  restart(): void {
    this.#seed = Math.floor(Math.random() * 2 ** 30);
    void this.#reach([]);
  }

  play(move: Move): void {
    void this.#reach([...this.#moves, move]);
  }

  undo(): void {
    const count = this.turn?.undo;
    if (typeof count === "number") void this.#reach(this.#moves.slice(0, count), { jump: true });
  }

  retry(): void {
    void this.#reach(this.#moves);
  }

  close(): void {
    this.#moves = [];
  }

  async #reach(moves: Move[], { jump = false } = {}): Promise<void> {
    [this.#moves, this.failure] = [moves, null];
    try {
      const turn = await python.call("board.play_on", { ...this.#start, seed: this.#seed, moves });
      if (moves !== this.#moves) return;
      this.turn = turn;
      await this.stage.show(jump ? { ...turn.frame, steps: [] } : turn.frame);
      if (turn.reply && moves === this.#moves) this.play(turn.reply);
    } catch (error) {
      if (!(error instanceof PythonError)) throw error;
      if (moves !== this.#moves) return;
      if (error.key.startsWith("refusal.")) {
        this.#moves = moves.slice(0, -1);
        this.stage.refuse(error.key);
      } else this.failure = error;
    }
  }
}
