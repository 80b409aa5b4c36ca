import type { TournamentPage } from "../../game/boundary.ts";
import { refusal, type Refused } from "../connection/refused.ts";

const REFRESH_MS = 2000;

/** A tournament's page, kept fresh for as long as the calling component lives. */
export class Following {
  page = $state.raw<TournamentPage | null>(null);
  /** `Date.now()` when it came, which its countdowns count from. */
  heard = $state(0);
  /** Why the latest try failed. The page before it stays. */
  problem = $state.raw<Refused | null>(null);
  #asked = $state(0);

  /** It asks again at once when any state that `ask` reads has changed. */
  constructor(ask: () => Promise<TournamentPage>) {
    $effect(() => {
      void this.#asked;
      let current = true;
      let timer: ReturnType<typeof setTimeout> | undefined;
      void ask()
        .catch(refusal)
        .then((answer) => {
          if (current && this.#hear(answer)) timer = setTimeout(this.refresh, REFRESH_MS);
        });
      return () => {
        current = false;
        clearTimeout(timer);
      };
    });
  }

  refresh = (): void => {
    this.#asked += 1;
  };

  /** Whether there may be more to hear. */
  #hear(answer: TournamentPage | Refused): boolean {
    if (answer instanceof Error) return (this.problem = answer).code !== "no_tournament";
    [this.page, this.heard, this.problem] = [answer, Date.now(), null];
    return answer.phase !== "finished";
  }
}
