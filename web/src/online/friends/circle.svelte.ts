/** The player's friends, recent opponents and challenges, and what can be done about them. */

import type { Circle, Guest } from "../../game/boundary.ts";
import { go } from "../../ui/router.svelte.ts";
import { OneAtATime } from "../common/once.svelte.ts";
import { usualTable } from "../common/usualTable.ts";
import { connection } from "../connection/connection.svelte.ts";
import { refusal, type Refused } from "../connection/refused.ts";

class KnownCircle {
  current = $state.raw<Circle | null>(null);
  /** Why it could not be fetched. */
  problem = $state.raw<Refused | null>(null);
  readonly #commands = new OneAtATime();
  #guest: string | undefined;

  get friends(): Circle["people"] {
    return this.current?.people.filter(({ relation }) => relation === "friends") ?? [];
  }

  get requests(): Circle["people"] {
    return this.current?.people.filter(({ relation }) => relation === "asking") ?? [];
  }

  refresh = async (): Promise<void> => {
    if (connection.status !== "open") return;
    if (this.#guest !== connection.guest?.id) this.current = null;
    this.#guest = connection.guest?.id;
    try {
      [this.current, this.problem] = [await connection.request("friends"), null];
    } catch (error) {
      if (refusal(error).code !== "abandoned") this.problem = refusal(error);
    }
  };

  /** Challenge to a duel, or accept if they were first, and go to the table. */
  async challenge({ id }: Guest): Promise<void> {
    const table = usualTable({ players: 2 });
    await this.#goTo(() => connection.request("challenge", { guest: id, table }));
  }

  async accept({ id }: Guest): Promise<void> {
    await this.#goTo(() => connection.request("accept_challenge", { guest: id }));
  }

  /** Call someone to the table at which the player waits. */
  async call({ id }: Guest, code: string): Promise<void> {
    await this.#change(() => connection.request("challenge", { guest: id, code }));
  }

  async send(
    type: "befriend" | "unfriend" | "decline_challenge" | "withdraw_challenge",
    { id }: Guest,
  ): Promise<void> {
    await this.#change(() => connection.request(type, { guest: id }));
  }

  async #goTo(command: () => Promise<{ code: string }>): Promise<void> {
    const reply = await this.#commands.run(command);
    if (reply) go(`table/${reply.code}`);
    else await this.refresh();
  }

  async #change(command: () => Promise<unknown>): Promise<void> {
    await this.#commands.run(command);
    await this.refresh();
  }
}

export const circle = new KnownCircle();
