import { onMount } from "svelte";
import type { BlockList } from "../../game/boundary.ts";
import { connection } from "../connection/connection.svelte.ts";
import { attempt } from "../connection/refused.ts";

/** Whom the player has blocked, for as long as the calling component lives. */
export class Blocks {
  /** Undefined until the server has answered, and on a device that has no guest there. */
  list = $state.raw<BlockList["blocked"]>();

  constructor() {
    onMount(() => connection.holdInBackground());
    $effect(() => {
      if (connection.status === "open") void this.#follow(connection.request("blocks"));
    });
  }

  has(guest: string): boolean {
    return this.list?.some(({ id }) => id === guest) ?? false;
  }

  set(guest: string, on: boolean): Promise<void> {
    return this.#follow(connection.request(on ? "block" : "unblock", { guest }));
  }

  async #follow(reply: Promise<BlockList>): Promise<void> {
    this.list = (await attempt(reply))?.blocked ?? this.list;
  }
}
