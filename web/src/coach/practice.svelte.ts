/** A game taken up from a move of a record. It is never stored, and never counted. */

import { python } from "../python/python.svelte.ts";
import { solo } from "../solo/commands.ts";
import { Host } from "../solo/host.svelte.ts";
import type { Save } from "../game/boundary.ts";

export class PracticeGame extends Host {
  readonly #from: { record: object; index: number };

  constructor(record: object, index: number) {
    super();
    this.#from = { record, index };
  }

  open(): void {
    const { save } = this;
    if (save) void this.run(() => solo("resume", { save }));
    else this.restart();
  }

  restart(): void {
    void this.run(() => python.call("coach.practise", this.#from));
  }

  protected async keep(save: Save): Promise<boolean> {
    this.save = save;
    return true;
  }
}
