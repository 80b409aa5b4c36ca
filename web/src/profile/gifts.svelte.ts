/** Which designs the player has earned, by an achievement or as a season's prize. */

import type { DesignKind } from "../art/catalogue.ts";
import { t } from "../i18n/index.ts";
import { ACHIEVEMENTS } from "../game/boundary.ts";
import { profile } from "./profile.svelte.ts";

export interface GiftStatus {
  locked: boolean;
  /** The title of the achievement that brings it, and what that takes. Empty for a free design. */
  achievement: string;
  task: string;
}

export function giftStatus(kind: DesignKind, id: string): GiftStatus {
  const giver = ACHIEVEMENTS.find(({ gift }) => gift?.[0] === kind && gift[1] === id);
  if (!giver) return { locked: false, achievement: "", task: "" };
  const { achievements, designs } = profile.milestones;
  return {
    locked: (achievements?.[giver.id] ?? designs?.[`${kind}/${id}`]) === undefined,
    achievement: t(`achievements.${giver.id}`),
    task: t(`achievements.${giver.id}.task`),
  };
}
