/**
 * Hosts a game on one device. Each holder gets a stage of their own, which is thrown away when the
 * curtain falls, so nothing that was drawn, said or set flying for them outlives their turn.
 */

import type { FamilyGame, FamilyUpdate, Frame, Handover, Move, Seat } from "../game/boundary.ts";
import { refusal } from "../profile/files.ts";
import { python, PythonError } from "../python/python.svelte.ts";
import { findFamilyGame } from "../storage/family.ts";
import { tempo } from "../table/stage/pace.ts";
import { Stage } from "../table/stage/stage.svelte.ts";
import { notify } from "../ui/notices.svelte.ts";
import { keep, sequelOf } from "./keeping.ts";

/** How many milliseconds the last move stays in sight before the curtain falls. */
const LAST_LOOK = 450;

type Command = (game: FamilyGame) => Promise<FamilyUpdate>;

export interface Curtain extends Handover {
  /** A spectator's, so it holds no hand. */
  frame: Frame;
}

const resume: Command = (game) => python.call("family.resume", { game });

export class FamilyHost {
  stage = $state.raw(new Stage());
  game = $state.raw<FamilyGame | null>(null);
  /** Who has lifted the curtain. */
  holder = $state<Seat | null>(null);
  curtain = $state.raw<Curtain | null>(null);
  /** What stopped the game, until it is opened again. */
  failure = $state.raw<PythonError | null>(null);

  #id: string;
  /** Each command takes the next number, which stops the loop of the one before. */
  #latest = 0;
  /** Commands run and are stored in turn, so a move is kept even if the curtain falls on it. */
  #working: Promise<unknown> = Promise.resolve();

  constructor(id: string) {
    this.#id = id;
  }

  /** Show the stored game, behind the curtain. */
  open(): void {
    this.#clear();
    this.game = this.curtain = null;
    void this.#run(resume);
  }

  /** Hide the hand at once. */
  conceal(): void {
    if (this.holder === null) return;
    this.#clear();
    void this.#run(resume);
  }

  lift(): void {
    if (!this.curtain || this.holder !== null) return;
    const seat = (this.holder = this.curtain.seat);
    void this.#run((game) => python.call("family.look", { game, seat }));
  }

  play(move: Move): void {
    const seat = this.holder;
    if (seat !== null) void this.#run((game) => python.call("family.play", { game, seat, move }));
  }

  passBout(): void {
    const seat = this.holder;
    if (seat === null || this.stage.choices?.action !== "done") return;
    this.stage.propose("done");
    void this.#run((game) => python.call("family.pass_bout", { game, seat }));
  }

  resign(): void {
    const seat = this.holder;
    if (seat === null || !this.stage.choices) return;
    this.#clear();
    void this.#run((game) => python.call("family.resign", { game, seat }));
  }

  /** Skip to the result, when only bots are left. */
  finish(): void {
    this.#clear();
    void this.#run((game) => python.call("family.finish", { game }));
  }

  rematch(): void {
    void this.#run(async (game) => {
      // A second tap, or a second tab, finds the rematch already dealt.
      const dealt = game.finished ? await sequelOf(game) : game;
      if (dealt) return resume((this.game = dealt));
      return python.call("family.rematch", { game, now: Date.now() });
    });
  }

  /** Stop the bots. */
  close(): void {
    this.#latest += 1;
  }

  #clear(): void {
    this.holder = null;
    this.stage = new Stage();
  }

  async #run(first: Command): Promise<void> {
    const number = ++this.#latest;
    const isLatest = (): boolean => number === this.#latest;
    this.failure = null;
    try {
      for (let command: Command | null = first; command && isLatest();) {
        const update = await this.#inTurn(command);
        if (!isLatest()) return;
        if (!update) return this.#catchUp();
        command = await this.#show(update, isLatest);
      }
    } catch (error) {
      if (!(error instanceof PythonError)) throw error;
      if (!isLatest()) return;
      if (error.key.startsWith("refusal.") && this.stage.pending)
        return this.stage.refuse(error.key);
      this.#clear();
      this.failure = error;
    }
  }

  /** Null if another tab has changed the game. */
  #inTurn(command: Command): Promise<FamilyUpdate | null> {
    const work = this.#working.then(async () => {
      this.game ??= (await findFamilyGame(this.#id)) ?? null;
      if (!this.game) throw refusal("family.missing");
      const update = await command(this.game);
      if (!(await keep(update, this.game ?? undefined))) return null;
      [this.game, this.#id] = [update.game, update.game.id];
      return update;
    });
    this.#working = work.catch(() => {});
    return work;
  }

  /** Gives the command that follows by itself, if any does. */
  async #show(update: FamilyUpdate, isLatest: () => boolean): Promise<Command | null> {
    const { frame, handover, goes_on } = update;
    if (!handover || frame.steps.length > 0) {
      this.curtain = null;
      await this.stage.show(frame);
      if (handover) await new Promise((wake) => setTimeout(wake, LAST_LOOK * tempo()));
      if (!isLatest()) return null;
    }
    if (handover) {
      this.#clear();
      this.curtain = { ...handover, frame: forEveryone(frame) };
    } else if (frame.outcome && this.holder !== null) {
      this.#clear();
      void this.stage.show(forEveryone(frame));
    }
    const { holder } = this;
    return goes_on ? (game) => python.call("family.advance", { game, holder }) : null;
  }

  #catchUp(): void {
    notify({ key: "game.otherTab" });
    this.open();
  }
}

function forEveryone(frame: Frame): Frame {
  return { ...frame, seat: null, steps: [], choices: null, board: { ...frame.board, hand: [] } };
}
