import { refusal, type Refused } from "../connection/refused.ts";
import { poll } from "./polling.svelte.ts";

/** The server's latest reply to a question, which is asked again while the component lives. */
export class Answer<Reply> {
  current = $state.raw<Reply | null>(null);
  /** Why the latest asking was refused. */
  problem = $state.raw<Refused | null>(null);
  readonly #ask: () => Promise<Reply>;

  constructor(ask: () => Promise<Reply>) {
    this.#ask = ask;
    poll(this.refresh);
  }

  refresh = async (): Promise<void> => {
    try {
      [this.current, this.problem] = [await this.#ask(), null];
    } catch (error) {
      if (refusal(error).code !== "abandoned") this.problem = refusal(error);
    }
  };
}
