/** Keeps the answer that the table shows as held in step with the one that the server holds. */

import type { HeldAnswer } from "../../game/boundary.ts";
import { NO_ANSWER, type Stage } from "../../table/stage/stage.svelte.ts";
import { connection } from "../connection/connection.svelte.ts";
import { refusal } from "../connection/refused.ts";

export class Holding {
  readonly #stage: () => Stage;
  /** The server's last word, and when the stage will have caught up with it. */
  #heard = { held: NO_ANSWER, shown: Promise.resolve() };
  /** How many answers the player has given, and how many of them the server has replied to. */
  #given = 0;
  #replied = 0;

  constructor(stage: () => Stage) {
    this.#stage = stage;
  }

  /** The player's answer shows at once. */
  hold(answer: HeldAnswer): void {
    const stage = this.#stage();
    if (!stage.frame) return;
    const { game, seq } = stage.frame;
    stage.held = answer;
    this.#given += 1;
    // An answer that came too late needs no notice: the table shows what happened instead.
    void connection
      .request("hold", { game, seq, ...answer })
      .catch(refusal)
      .then(() => {
        this.#replied += 1;
        this.hear(this.#heard.held, this.#heard.shown);
      });
  }

  /** The server's word shows once the frames before it have, unless the player has spoken since. */
  hear(held: HeldAnswer, shown: Promise<void>): void {
    this.#heard = { held, shown };
    const known = this.#replied;
    void shown.then(() => {
      if (known === this.#given) this.#stage().held = held;
    });
  }
}
