/** Runs a host's calls to Python. A refused move is told at the table, and a failure can be retried. */

import { PythonError } from "../python/python.svelte.ts";
import type { Stage } from "../table/stage/stage.svelte.ts";

export class Retrier {
  failure = $state.raw<{ error: PythonError; retry: () => void } | null>(null);

  readonly #stage: Stage;

  constructor(stage: Stage) {
    this.#stage = stage;
  }

  async run(action: () => Promise<void>): Promise<void> {
    this.failure = null;
    try {
      await action();
    } catch (error) {
      if (!(error instanceof PythonError)) throw error;
      if (error.key.startsWith("refusal.")) this.#stage.refuse(error.key);
      else this.failure = { error, retry: () => void this.run(action) };
    }
  }
}
