/** The guest's prizes. They are held in memory only, so that no voucher stays on the device. */

import { askApi } from "../../online/connection/account.ts";
import { connection } from "../../online/connection/connection.svelte.ts";
import { refusal, type Refused } from "../../online/connection/refused.ts";
import { addMilestone, profile } from "../../profile/profile.svelte.ts";
import { designOf } from "../offers.ts";
import type { Prize } from "../../game/boundary.ts";

class Winnings {
  problem = $state.raw<Refused | null>(null);
  #known = $state.raw<{ guest: string; prizes: Prize[] }>();
  #round = 0;

  /** Undefined until the server has answered for the present guest. */
  get prizes(): Prize[] | undefined {
    return this.#known?.guest === connection.guest?.id ? this.#known?.prizes : undefined;
  }

  get unseen(): Prize[] {
    return this.prizes?.filter(({ seen }) => !seen) ?? [];
  }

  refresh = async (): Promise<void> => {
    const [guest, round] = [connection.guest?.id, ++this.#round];
    if (!guest) return;
    try {
      const { prizes } = await askApi("me/prizes", {});
      if (round === this.#round) [this.#known, this.problem] = [{ guest, prizes }, null];
      await Promise.all(prizes.map(unlock));
    } catch (error) {
      this.problem = refusal(error);
    }
  };

  /** If the server does not hear of it, the news is told once more. */
  markSeen = (): void => {
    const claims = this.unseen.map(({ claim }) => claim);
    if (!this.#known || claims.length === 0) return;
    const prizes = this.#known.prizes.map((prize) => ({ ...prize, seen: true }));
    this.#known = { ...this.#known, prizes };
    this.#round += 1;
    askApi("me/prizes/seen", { claims }).catch(refusal);
  };
}

/** A design joins the profile, and so works offline and travels in the profile's file. */
async function unlock(prize: Prize): Promise<void> {
  const design = designOf(prize) && prize.item;
  if (design && profile.milestones.designs?.[design] === undefined) {
    await addMilestone("designs", design, prize.season.ends);
  }
}

export const winnings = new Winnings();
