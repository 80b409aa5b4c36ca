import { untrack } from "svelte";
import type { ApiRoutes } from "../game/boundary.ts";
import { askApi } from "../online/connection/account.ts";
import { refusal, type Refused } from "../online/connection/refused.ts";

const RETRY_MS = 5000;
const PASSING = ["unreachable", "unavailable", "rate_limited"];

/**
 * The server's answer to a route, for as long as the calling component lives. It follows changes of
 * the arguments, and asks again by itself while the server is out of reach.
 */
export class Query<Route extends keyof ApiRoutes> {
  /** The answer before stays until the next has come, so that the screen does not jump. */
  value = $state.raw<ApiRoutes[Route]["reply"]>();
  problem = $state.raw<Refused | null>(null);
  waiting = $state(true);
  #round = $state(0);

  constructor(route: Route, args: () => ApiRoutes[Route]["args"]) {
    // As text, equal arguments are no change.
    const wanted = $derived(JSON.stringify(args()));
    $effect(() => {
      void this.#round;
      void wanted;
      let current = true;
      this.waiting = true;
      untrack(() => askApi(route, args())).then(
        (value) => current && this.#settle(value, null),
        (error) => current && this.#settle(undefined, refusal(error)),
      );
      return () => (current = false);
    });
    $effect(() => {
      if (!this.problem || !PASSING.includes(this.problem.code)) return;
      const timer = setTimeout(this.refresh, RETRY_MS);
      return () => clearTimeout(timer);
    });
  }

  refresh = (): void => {
    this.#round += 1;
  };

  #settle(value: ApiRoutes[Route]["reply"] | undefined, problem: Refused | null): void {
    Object.assign(this, { value, problem, waiting: false });
  }
}
