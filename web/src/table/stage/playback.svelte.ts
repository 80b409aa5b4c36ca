/** Moves a stage to and fro through a finished game. */

import { playerName } from "../../art/names.ts";
import type { Board, Frame } from "../../game/boundary.ts";
import { Stage } from "./stage.svelte.ts";

/** Between two moves that play by themselves, on top of the table's own pace. */
const BREATH_MS = 150;

/** The board without the cards that its viewer could not see. */
export function closed({ ...board }: Board): Board {
  delete board.hands;
  return board;
}

export class Playback {
  readonly stage = new Stage();
  /** How many moves are on the table: 0 is the deal. */
  index = $state(0);
  playing = $state(false);
  allHands = $state(false);

  readonly #frames: [Frame, ...Frame[]];
  /** Counts commands. Playing that an earlier command began stops when it sees the change. */
  #order = 0;

  constructor(frames: [Frame, ...Frame[]]) {
    this.#frames = frames;
    // With no seat to look from, there would be no hand to see.
    this.allHands = frames[0].seat === null;
    this.jump(0);
  }

  get last(): number {
    return this.#frames.length - 1;
  }

  jump(index: number): void {
    this.pause();
    this.index = Math.max(0, Math.min(index, this.last));
    void this.stage.show({ ...this.#frame(), steps: [] });
  }

  /** One move, shown in flight unless the player is stepping faster than cards fly. */
  forward(): void {
    if (this.stage.busy || this.index === this.last) return this.jump(this.index + 1);
    this.pause();
    this.index += 1;
    // A bot seems to think before it moves, which here would only be a button that lags.
    const frame = this.#frame();
    const players = frame.players.map((each) =>
      each.bot ? { ...each, name: playerName(each), bot: null } : each,
    );
    void this.stage.show({ ...frame, players });
  }

  async play(): Promise<void> {
    if (this.index === this.last) this.jump(0);
    const order = ++this.#order;
    this.playing = true;
    while (order === this.#order && this.index < this.last) {
      this.index += 1;
      await this.stage.show(this.#frame());
      await new Promise((resolve) => setTimeout(resolve, BREATH_MS));
    }
    if (order === this.#order) this.playing = false;
  }

  pause(): void {
    this.#order += 1;
    this.playing = false;
  }

  toggleHands(): void {
    this.allHands = !this.allHands;
    void this.stage.show({ ...this.#frame(), steps: [] });
  }

  #frame(): Frame {
    const frame = this.#frames[this.index] ?? this.#frames[0];
    if (this.allHands) return frame;
    const steps = frame.steps.map(({ event, board }) => ({ event, board: closed(board) }));
    return { ...frame, steps, board: closed(frame.board) };
  }
}
