/** Hosts the tutorial. `durak.match.tutorial` holds the lessons, and nothing is stored. */

import { Retrier } from "../exercise/retrier.svelte.ts";
import type { LessonTurn, Move, Player } from "../game/boundary.ts";
import { python } from "../python/python.svelte.ts";
import { settings } from "../settings/settings.svelte.ts";
import { Stage } from "../table/stage/stage.svelte.ts";

export const learner = (): Player => ({ name: settings.name, avatar: settings.avatar, bot: null });

export class Tutorial {
  readonly stage = new Stage();
  readonly retrier = new Retrier(this.stage);
  /** Counted from 0. */
  lesson = $state(0);
  lessons = $state(0);
  turn = $state.raw<LessonTurn | null>(null);

  get lessonIsOver(): boolean {
    return this.turn?.hint === null && !this.stage.busy;
  }

  async start(lesson: number): Promise<void> {
    await this.retrier.run(async () => {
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
    await this.retrier.run(async () => {
      const turn = await python.call("tutorial.play", { ...place, move, player: learner() });
      if (!turn) return this.stage.refuse("tutorial.stray");
      this.turn = turn;
      await this.stage.show(turn.frame);
    });
  }
}
