/** Hosts a position at the table, with the moves tried from it. `durak.match.board` answers. */

import { SvelteMap } from "svelte/reactivity";
import type { BoardPosition, BoardRanking, MadeMove, Move } from "../game/boundary.ts";
import { python, PythonError, WorkerFailure } from "../python/python.svelte.ts";
import { Stage } from "../table/stage/stage.svelte.ts";
import { notify } from "../ui/notices.svelte.ts";
import { nameless } from "./words.ts";

/** Ranking holds up the worker, so it waits to see whether the player is only stepping past. */
const SETTLE_MS = 200;

export class Line {
  readonly stage = new Stage();
  position = $state.raw<BoardPosition | null>(null);
  /** Null while it is being worked out. */
  ranking = $state.raw<BoardRanking | null>(null);
  /** The moves up to the position, and those that were stepped back over. */
  made = $state.raw<MadeMove[]>([]);
  /** The next position has been asked for. */
  isMoving = $state(false);
  failure = $state.raw<PythonError | null>(null);

  readonly #text: string;
  readonly #positions = new SvelteMap<string, BoardPosition>();
  readonly #rankings = new SvelteMap<string, BoardRanking>();
  #wanted: Move[] = [];

  constructor(text: string) {
    this.#text = text;
  }

  /** The moves that have led to the position. */
  get moves(): Move[] {
    return this.position?.line.map(({ move }) => move) ?? [];
  }

  /** An address that was cut or retyped may hold moves that cannot be. Its position still opens. */
  async open(moves: Move[]): Promise<void> {
    await this.show(moves);
    if (this.position || moves.length === 0 || moves !== this.#wanted) return;
    if (this.failure instanceof WorkerFailure) return;
    await this.show([]);
    if (this.position) notify({ key: "board.line.lost" });
  }

  play(move: Move): void {
    if (!this.isMoving) void this.show([...this.moves, move]);
  }

  /** Another move in place of the last. */
  replace(move: Move): void {
    if (!this.isMoving) void this.show([...this.moves.slice(0, -1), move]);
  }

  jump(count: number): void {
    const moves = this.made.slice(0, Math.max(count, 0)).map(({ move }) => move);
    if (moves.join() !== this.#wanted.join()) void this.show(moves);
  }

  retry(): void {
    void this.show(this.#wanted);
  }

  close(): void {
    this.#wanted = [];
  }

  async show(moves: Move[]): Promise<void> {
    [this.#wanted, this.isMoving, this.failure] = [moves, true, null];
    const [key, asked] = [moves.join(), { text: this.#text, moves }];
    try {
      const position = this.#positions.get(key) ?? (await python.call("board.position", asked));
      this.#positions.set(key, position);
      if (moves !== this.#wanted) return;
      this.ranking = this.#rankings.get(key) ?? null;
      this.#draw(position);
      if (this.ranking) return;
      await new Promise((resolve) => setTimeout(resolve, SETTLE_MS));
      if (moves !== this.#wanted) return;
      const ranking = await python.call("board.rank", asked);
      this.#rankings.set(key, ranking);
      if (this.position === position) this.ranking = ranking;
    } catch (error) {
      if (!(error instanceof PythonError)) throw error;
      if (moves !== this.#wanted) return;
      this.isMoving = false;
      if (this.position && error.key.startsWith("refusal.")) this.stage.refuse(error.key);
      else this.failure = error;
    }
  }

  #draw(position: BoardPosition): void {
    const { line, frame } = position;
    const isNext = line.length === this.moves.length + 1 && this.position !== null;
    if (line.some(({ move }, index) => move !== this.made[index]?.move)) this.made = line;
    [this.position, this.isMoving] = [position, false];
    const steps = isNext && !this.stage.busy ? frame.steps : [];
    void this.stage.show(nameless({ ...frame, steps }));
  }
}
