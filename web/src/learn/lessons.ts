/** The lessons in strategy, in order. Those that are done are among the profile's milestones. */

import type { LucideIcon } from "@lucide/svelte";
import Award from "@lucide/svelte/icons/award";
import Copy from "@lucide/svelte/icons/copy";
import Crown from "@lucide/svelte/icons/crown";
import Forward from "@lucide/svelte/icons/forward";
import Grid from "@lucide/svelte/icons/grid-3x3";
import Hand from "@lucide/svelte/icons/hand";
import Layers from "@lucide/svelte/icons/layers";
import Users from "@lucide/svelte/icons/users";
import type { Topic } from "../game/boundary.ts";
import { addMilestone, profile } from "../profile/profile.svelte.ts";

const DONE = "lessons";

export const ICONS: Record<Topic, LucideIcon> = {
  taking: Hand,
  pairs: Copy,
  trumps: Crown,
  stock: Layers,
  counting: Grid,
  transfers: Forward,
  epaulettes: Award,
  partner: Users,
};
export const TOPICS = Object.keys(ICONS) as Topic[];

export const isDone = (topic: Topic): boolean => profile.milestones[DONE]?.[topic] !== undefined;

export const noteDone = (topic: Topic): Promise<void> => addMilestone(DONE, topic);
