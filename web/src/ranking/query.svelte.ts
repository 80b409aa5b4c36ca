import { untrack } from "svelte";
import { askApi } from "../online/connection/account.ts";
import { refusal, type Refused } from "../online/connection/refused.ts";

const RETRY_MS = 5000;
const PASSING = ["unreachable", "unavailable", "rate_limited"];

/**
 * The server's answer to a route, for as long as the calling component lives. It follows changes of
 * the route, where null asks nothing, and asks again by itself while the server is out of reach.
 */
export class Query<Value> {
  /** The answer before stays until the next has come, so that the screen does not jump. */
  value = $state.raw<Value>();
  problem = $state.raw<Refused | null>(null);
  waiting = $state(true);
  #round = $state(0);

  constructor(route: () => string | null) {
    const wanted = $derived(route());
    $effect(() => {
      void this.#round;
      const asked = wanted;
      if (asked === null) return;
      let current = true;
      this.waiting = true;
      untrack(() => askApi<Value>(asked)).then(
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

  #settle(value: Value | undefined, problem: Refused | null): void {
    Object.assign(this, { value, problem, waiting: false });
  }
}
