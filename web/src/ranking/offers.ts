/** What a season offers, arranged as players read it. */

import { CATALOGUE, type DesignKind } from "../art/catalogue.ts";
import type { Ladder, Offer, Reward } from "../game/boundary.ts";

export interface Tier {
  first: number;
  last: number;
  rewards: Offer[];
}

/** Runs of places that win the same things. An operator's ranges may overlap, and these do not. */
export function tiersOf(offers: Offer[], ladder: Ladder): Tier[] {
  const own = offers.filter((offer) => offer.ladder === ladder);
  const edges = [...new Set(own.flatMap(({ first, last }) => [first, last + 1]))];
  edges.sort((a, b) => a - b);
  return edges
    .map((first, index) => ({
      first,
      last: (edges[index + 1] ?? first) - 1,
      rewards: own.filter((offer) => offer.first <= first && first <= offer.last),
    }))
    .filter(({ rewards }) => rewards.length > 0);
}

export const isReal = ({ kind }: Reward): boolean => kind === "voucher" || kind === "collect";

/** Null unless the reward is a design that this page can draw. */
export function designOf({ kind, item }: Reward): { kind: DesignKind; id: string } | null {
  for (const design of Object.keys(CATALOGUE) as DesignKind[]) {
    const id = CATALOGUE[design].gifts.find((id) => item === `${design}/${id}`);
    if (kind === "design" && id) return { kind: design, id };
  }
  return null;
}
