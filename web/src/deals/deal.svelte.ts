/** A game from a deal that a friend sent. It is stored by itself, and never counted. */

import type { Comparison, Save } from "../game/boundary.ts";
import { python } from "../python/python.svelte.ts";
import { me, solo } from "../solo/commands.ts";
import { Host } from "../solo/host.svelte.ts";
import { sharedDeals } from "../storage/deals.ts";
import { notify, warnOfStorage } from "../ui/notices.svelte.ts";

export class DealGame extends Host {
  /** With the sender's game. Null until this one is over. */
  comparison = $state.raw<Comparison | null>(null);

  readonly #code: string;
  readonly #id: string;

  constructor(code: string, id: string) {
    super();
    this.#code = code;
    this.#id = id;
  }

  open(): void {
    void this.run(async () => {
      const save = (this.save = (await sharedDeals.find(this.#id)) ?? null);
      if (save) return solo("resume", { save, player: me() });
      return python.call("links.deal", { code: this.#code, player: me(), now: Date.now() });
    });
  }

  protected async keep(save: Save): Promise<boolean> {
    const seen = JSON.stringify(this.save);
    const result = await sharedDeals.store(save, (kept) => JSON.stringify(kept ?? null) === seen);
    if (result === "unfit") {
      notify({ key: "game.otherTab" });
      this.open();
      return false;
    }
    if (result === "unstored") warnOfStorage();
    this.save = save;
    if (save.finished) {
      this.comparison = await python.call("links.compare", { code: this.#code, save });
    }
    return true;
  }
}
