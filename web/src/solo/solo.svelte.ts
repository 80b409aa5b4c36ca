/** The player's own game against bots, stored after every move and counted at its end. */

import type { Save, Update } from "../game/boundary.ts";
import type { Report } from "../profile/profile.svelte.ts";
import { download } from "../storage/download.ts";
import { notify } from "../ui/notices.svelte.ts";
import { go, route } from "../ui/router.svelte.ts";
import { storeFrame } from "./ahead.ts";
import { count, deal, finishedGame, playAgain, resume, solo } from "./commands.ts";
import { Host } from "./host.svelte.ts";
import { loadSave, replaceSave } from "./saved.ts";

export class SoloGame extends Host {
  /** What the last finished game meant for the player's career. */
  report = $state.raw<Report | null>(null);

  /** What this tab believes to be in storage, which a game leaves once it is counted. */
  #stored: Save | null = null;
  /** The game that was last on this table. Without one, the player has just asked to play. */
  #last: string | undefined;

  constructor(last?: string) {
    super();
    this.#last = last;
  }

  /** Continue the saved game. Failing that, show how the last one ended, or deal if asked to. */
  open(): void {
    void this.run(async () => {
      this.#stored = await loadSave();
      this.save = this.#stored ?? (this.#last ? await finishedGame(this.#last) : null);
      if (this.save) return resume(this.save);
      if (!this.#last) return deal();
      this.#leave();
      return null;
    });
  }

  rematch(): void {
    void this.run(async () => {
      const save = this.save;
      if (!save) return null;
      // A second tap finds the rematch already dealt.
      if (!save.finished) return solo("resume", { save });
      return playAgain(save);
    });
  }

  /** Hand the player a saved game that cannot be opened, and deal in its place. */
  async setAside(): Promise<void> {
    download("durak-saved-game.json", JSON.stringify(this.save));
    await replaceSave(this.save, null);
    this.#last = undefined;
    this.open();
  }

  protected async keep(save: Save, update: Update): Promise<boolean> {
    if (save !== this.#stored && !(await replaceSave(this.#stored, save))) {
      await this.#catchUp();
      return false;
    }
    this.save = this.#stored = save;
    this.#last = save.id;
    if (save.finished) {
      this.report = await count(save);
      this.#stored = null;
    } else void storeFrame(update);
    return true;
  }

  /** Another tab has played on, so this one's move is dropped. */
  async #catchUp(): Promise<void> {
    const goesOn = await loadSave();
    notify({ key: goesOn ? "game.otherTab" : "game.endedElsewhere" });
    if (goesOn) this.open();
    else this.#leave();
  }

  #leave(): void {
    if (route.screen === "game") go("", { replace: true });
  }
}
