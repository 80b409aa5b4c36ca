import { attempt } from "../connection/refused.ts";

/** Runs one command at a time, so that a second tap does nothing. A refusal becomes a notice. */
export class OneAtATime {
  working = $state(false);

  async run<Reply>(command: () => Promise<Reply>): Promise<Reply | undefined> {
    if (this.working) return undefined;
    this.working = true;
    return attempt(command()).finally(() => (this.working = false));
  }
}
