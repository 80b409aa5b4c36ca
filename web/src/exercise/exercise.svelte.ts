/** Hosts a position that asks for the right move. `durak.match.exercises` says what it is told. */

import { playSound, vibrate } from "../art/sound.ts";
import type { ExerciseOpening, ExerciseTurn, Move } from "../game/boundary.ts";
import { Stage } from "../table/stage/stage.svelte.ts";
import { Retrier } from "./retrier.svelte.ts";

/** Who sets the position and judges the moves, and hears how it goes. */
interface Teacher<Opening extends ExerciseOpening> {
  start: () => Promise<Opening>;
  play: (moves: Move[], move: Move) => Promise<ExerciseTurn>;
  /** After a wrong move, or a look at the answer. */
  onmiss?: () => void;
  onsolved: () => void;
}

export class Exercise<Opening extends ExerciseOpening = ExerciseOpening> {
  readonly stage = new Stage();
  readonly retrier = new Retrier(this.stage);
  opening = $state.raw<Opening | null>(null);
  turn = $state.raw<ExerciseTurn | null>(null);
  /** The right move is pointed out. */
  helped = $state(false);

  readonly #teacher: Teacher<Opening>;
  /** The last turn that asked for a move. */
  #asked: ExerciseTurn | null = null;
  /** Goes up with each move and each step back, which make an answer on its way pointless. */
  #epoch = 0;

  constructor(teacher: Teacher<Opening>) {
    this.#teacher = teacher;
  }

  open(): Promise<void> {
    return this.retrier.run(async () => {
      this.opening = await this.#teacher.start();
      await this.restart();
    });
  }

  async restart(): Promise<void> {
    if (!this.opening) return;
    const epoch = ++this.#epoch;
    this.turn = this.#asked = this.opening;
    this.helped = false;
    await this.stage.show(this.opening.position);
    if (epoch === this.#epoch) await this.stage.show(this.opening.frame);
  }

  play(move: Move): Promise<void> {
    const [epoch, moves] = [++this.#epoch, this.#asked?.moves ?? []];
    return this.retrier.run(async () => {
      const turn = await this.#teacher.play(moves, move);
      if (epoch !== this.#epoch) return;
      [this.turn, this.helped] = [turn, false];
      if (turn.state === "asking") this.#asked = turn;
      else if (turn.state === "solved") this.#teacher.onsolved();
      else {
        playSound("refuse");
        vibrate("refuse");
        this.#teacher.onmiss?.();
      }
      await this.stage.show(turn.frame);
    });
  }

  /** Take back the wrong move, and all that followed it. */
  retry(): void {
    if (!this.#asked) return;
    this.#epoch += 1;
    this.turn = this.#asked;
    void this.stage.show({ ...this.#asked.frame, steps: [] });
  }

  help(): void {
    if (this.turn?.state === "wrong") this.retry();
    this.helped = true;
    this.#teacher.onmiss?.();
  }

  /** Play out the game that the wrong move leads to, once. */
  refute(): void {
    if (!this.turn?.refutation) return;
    void this.stage.show(this.turn.refutation);
    this.turn = { ...this.turn, refutation: null };
  }
}
