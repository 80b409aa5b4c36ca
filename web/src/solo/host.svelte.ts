/** Hosts a game against bots: asks Python for each move, has it stored, then shows it. */

import type {
  CardCount,
  CountUpdate,
  Hint,
  HintUpdate,
  Move,
  Save,
  Update,
} from "../game/boundary.ts";
import { python, PythonError } from "../python/python.svelte.ts";
import { Stage } from "../table/stage/stage.svelte.ts";
import { solo } from "./commands.ts";

export abstract class Host {
  readonly stage = new Stage();
  save = $state.raw<Save | null>(null);
  canUndo = $state(false);
  /** The help that was asked for last. It lasts until the game goes on. */
  hint = $state.raw<Hint | null>(null);
  count = $state.raw<CardCount | null>(null);
  /** What stopped the game, until it is opened again. */
  failure = $state.raw<PythonError | null>(null);

  /** Counts commands. The loop of an earlier command stops when it sees the change. */
  #latest = 0;
  #keeping: Promise<unknown> = Promise.resolve();

  /** Show the game as it stands. */
  abstract open(): void;

  /** Make this the game's save. False if it cannot be, and the update must be dropped. */
  protected abstract keep(save: Save, update: Update): Promise<boolean>;

  play(move: Move): void {
    this.hint = null;
    // Python may still be starting. Until it answers, undoing would take back the move before.
    this.canUndo = false;
    void this.#runOnSave((save) => solo("play", { save, move }));
  }

  undo(): void {
    void this.#runOnSave((save) => solo("undo", { save }));
  }

  /** Help comes in an update, so it is shown only once the game is kept as assisted. */
  ask(help: "hint" | "count"): Promise<void> {
    return this.#runOnSave((save) => python.call(`coach.${help}`, { save }));
  }

  /** Resign or, if the player is already out, skip to the result. */
  finish(): void {
    void this.#runOnSave((save) => solo("finish", { save }));
  }

  /** Stop the bots. */
  close(): void {
    this.#latest += 1;
  }

  #runOnSave(command: (save: Save) => Promise<Update>): Promise<void> {
    return this.run(async () => this.save && command(this.save));
  }

  /** A command that has nothing to show gives null. */
  protected async run(command: () => Promise<Update | null>): Promise<void> {
    const number = ++this.#latest;
    const isLatest = (): boolean => number === this.#latest;
    this.failure = null;
    try {
      await this.#keeping.catch(() => {});
      await this.#follow(command(), isLatest);
    } catch (error) {
      if (!(error instanceof PythonError)) throw error;
      if (!isLatest()) return;
      if (error.key.startsWith("refusal.")) this.stage.refuse(error.key);
      else this.failure = error;
    }
  }

  /** Show an update and the bots' moves after it. A bot thinks while the last move is shown. */
  async #follow(first: Promise<Update | null>, isLatest: () => boolean): Promise<void> {
    let next: Promise<Update | null> | null = first;
    while (next) {
      const update: (Update & Partial<HintUpdate & CountUpdate>) | null = await next;
      if (!update) return;
      const { save, frame }: Update = update;
      if (!isLatest() || !(await (this.#keeping = this.keep(save, update)))) return;

      const botsTurn: boolean = !frame.outcome && frame.board.turn !== frame.seat;
      next = botsTurn ? solo("advance", { save }) : null;
      // Its failure is met when it is awaited, which may be after a long animation.
      next?.catch(() => {});
      this.canUndo = update.can_undo;
      // Help is asked for while the game stands still, so one kind leaves the other in place.
      const isHelp = Boolean(update.hint ?? update.count);
      this.hint = update.hint ?? (isHelp ? this.hint : null);
      this.count = update.count ?? null;
      await this.stage.show(frame);
    }
  }
}
