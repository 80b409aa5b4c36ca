import { untrack } from "svelte";
import type { Acquaintance } from "../../game/boundary.ts";
import { connection } from "../connection/connection.svelte.ts";
import { refusal, type Refused } from "../connection/refused.ts";
import { circle } from "./circle.svelte.ts";

/** How the player stands with one guest. Asked again whenever the circle is. */
export class FollowedAcquaintance {
  current = $state.raw<Acquaintance | null>(null);
  problem = $state.raw<Refused | null>(null);

  /** Make it in a component. */
  constructor(guest: () => string) {
    $effect(() => {
      const id = guest();
      void circle.current;
      if (connection.status !== "open" || id === connection.guest?.id) return;
      let isLatest = true;
      untrack(() => connection.request("acquaintance", { guest: id })).then(
        (reply) => isLatest && ([this.current, this.problem] = [reply, null]),
        (error: unknown) => isLatest && ([this.current, this.problem] = [null, refusal(error)]),
      );
      return () => (isLatest = false);
    });
  }
}
