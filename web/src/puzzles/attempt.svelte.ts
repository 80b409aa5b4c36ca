/** Hosts one puzzle at the table. `durak.match.puzzles` answers and judges each move. */

import { playSound, vibrate } from "../art/sound.ts";
import { Retrier } from "../exercise/retrier.svelte.ts";
import type { Move, Player, PuzzleOpening, PuzzleTurn } from "../game/boundary.ts";
import { profile } from "../profile/profile.svelte.ts";
import { python } from "../python/python.svelte.ts";
import { settings } from "../settings/settings.svelte.ts";
import { Stage } from "../table/stage/stage.svelte.ts";
import { go } from "../ui/router.svelte.ts";
import { dateOf, type Day } from "./days.ts";
import { noteMiss, noteSolved } from "./progress.ts";
import { today } from "./today.ts";

/**
 * After a wrong move the attempt has "slipped", and the player may go on "exploring" the loss.
 * While the solution is "shown", the table points out each move and a win does not count.
 */
export type Phase = "solving" | "slipped" | "exploring" | "shown";

export class Attempt {
  readonly stage = new Stage();
  readonly retrier = new Retrier(this.stage);
  opening = $state.raw<PuzzleOpening | null>(null);
  turn = $state.raw<PuzzleTurn | null>(null);
  phase = $state<Phase>("solving");
  /** The day that solving counts for, even if midnight comes first. Null if it is no daily one. */
  day = $state<Day | null>(null);

  readonly #id: string;
  /** The last turn at which there was a win to find. */
  #foothold: PuzzleTurn | null = null;
  /** What taking back a wrong move returns to. */
  #resumed: "solving" | "shown" = "solving";
  /** Goes up with each move and each step back, which make an answer on its way pointless. */
  #epoch = 0;
  #closed = false;

  constructor(id: string) {
    this.#id = id;
  }

  open(): Promise<void> {
    return this.retrier.run(async () => {
      const day = today();
      this.opening = await python.call("puzzles.start", { ...this.#seating(), today: dateOf(day) });
      this.day = this.opening.daily ? day : null;
      await this.restart();
    });
  }

  async restart(): Promise<void> {
    if (!this.opening) return;
    const epoch = ++this.#epoch;
    this.turn = this.#foothold = this.opening;
    this.phase = this.#resumed = "solving";
    await this.stage.show(this.opening.position);
    if (epoch === this.#epoch) await this.stage.show(this.opening.frame);
  }

  play(move: Move): Promise<void> {
    const [epoch, moves] = [++this.#epoch, this.turn?.moves ?? []];
    return this.retrier.run(async () => {
      const turn = await python.call("puzzles.play", { ...this.#seating(), moves, move });
      if (epoch !== this.#epoch) return;
      this.#judge(turn);
      const choices = this.phase === "slipped" ? null : turn.frame.choices;
      await this.stage.show({ ...turn.frame, choices });
    });
  }

  /** Take back the wrong move, and all that followed it. */
  retry(): void {
    if (!this.#foothold) return;
    this.#epoch += 1;
    this.#rest(this.#foothold, this.#resumed);
  }

  explore(): void {
    if (this.turn) this.#rest(this.turn, "exploring");
  }

  /** Show the way to win, from the last position that had one. */
  reveal(): void {
    this.#resumed = "shown";
    this.retry();
    void noteMiss(this.#id);
  }

  /**
   * The position for the analysis board: the present one, or the first once the game is over.
   * The board gives the solution away, so an unsolved puzzle goes on as one that has been shown.
   */
  analyse(): Promise<string> {
    const { moves = [] } = (this.turn?.frame.outcome ? this.opening : this.turn) ?? {};
    if (this.turn?.verdict !== "won") this.reveal();
    return python.call("board.of_puzzle", { puzzle: this.#id, moves });
  }

  /** Make the solution's next move. */
  async advance(): Promise<void> {
    const best = this.stage.choices && this.turn?.best;
    if (!best) return;
    this.stage.propose(best);
    await this.play(best);
  }

  /** Go to the nearest unsolved puzzle, or to the list if there is none. */
  next(): Promise<void> {
    return this.retrier.run(async () => {
      const id = await python.call("puzzles.following", {
        puzzle: this.#id,
        solved: profile.solvedPuzzles,
      });
      if (!this.#closed) go(id ? `puzzle/${id}` : "puzzles", { replace: true });
    });
  }

  close(): void {
    this.#closed = true;
  }

  #rest(turn: PuzzleTurn, phase: Phase): void {
    this.turn = turn;
    this.phase = phase;
    void this.stage.show({ ...turn.frame, steps: [] });
  }

  #judge(turn: PuzzleTurn): void {
    this.turn = turn;
    if (turn.verdict === "winning") this.#foothold = turn;
    else if (turn.verdict === "won") {
      if (this.phase === "solving") void noteSolved(this.#id, this.day);
    } else if (this.phase !== "exploring") {
      this.phase = "slipped";
      playSound("refuse");
      vibrate("refuse");
      void noteMiss(this.#id);
    }
  }

  #seating(): { puzzle: string; player: Player } {
    const player: Player = { name: settings.name, avatar: settings.avatar, bot: null };
    return { puzzle: this.#id, player };
  }
}
