/** The face that a newcomer is offered. With one default for all, a table would be full of it. */

import { CATALOGUE } from "../../art/catalogue.ts";
import { chosen } from "../../settings/chosen.ts";
import { DEFAULTS } from "../../settings/schema.ts";
import { settings } from "../../settings/settings.svelte.ts";
import { hasAnyAccount } from "../connection/memory.ts";

/** The player's own face if they have chosen one or been seen with one, and else one by lot. */
export function firstFace(): string {
  const isOwn = settings.avatar !== DEFAULTS.avatar || "avatar" in chosen() || hasAnyAccount();
  const { free } = CATALOGUE.avatar;
  return (!isOwn && free[Math.floor(Math.random() * free.length)]) || settings.avatar;
}
