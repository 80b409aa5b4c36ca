/** Hosts the tutorial. `durak.match.tutorial` holds the lessons, and nothing is stored. */

import type { LessonTurn, Move, Player } from "../game/boundary.ts";
import { python, PythonError } from "../python/python.svelte.ts";
import { settings } from "../settings/settings.svelte.ts";
import { Stage } from "../table/stage/stage.svelte.ts";

export const learner = (): Player => ({ name: settings.name, avatar: settings.avatar, bot: null });

export class Tutorial {
  readonly stage = new Stage();
  /** Counted from 0. */
  lesson = $state(0);
  lessons = $state(0);
  turn = $state.raw<LessonTurn | null>(null);
  failure = $state.raw<{ error: PythonError; retry: () => void } | null>(null);

  get lessonIsOver(): boolean {
    return this.turn?.hint === null && !this.stage.busy;
  }

  async start(lesson: number): Promise<void> {
    await this.#attempt(async () => {
      const { position, lessons, ...turn } = await python.call("tutorial.start", {
        lesson,
        player: learner(),
      });
      Object.assign(this, { lesson, lessons, turn });
      await this.stage.show(position);
      if (this.turn === turn) await this.stage.show(turn.frame);
    });
  }

  async play(move: Move): Promise<void> {
    if (!this.stage.frame) return;
    const place = { lesson: this.lesson, seq: this.stage.frame.seq };
    await this.#attempt(async () => {
      const turn = await python.call("tutorial.play", { ...place, move, player: learner() });
      if (!turn) return this.stage.refuse("tutorial.stray");
      this.turn = turn;
      await this.stage.show(turn.frame);
    });
  }

  async #attempt(action: () => Promise<void>): Promise<void> {
    this.failure = null;
    try {
      await action();
    } catch (error) {
      if (!(error instanceof PythonError)) throw error;
      if (error.key.startsWith("refusal.")) this.stage.refuse(error.key);
      else this.failure = { error, retry: () => void this.#attempt(action) };
    }
  }
}
