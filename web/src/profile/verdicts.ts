/** The verdicts on a deal, sorted into what they mean for the player. */

import type { DealVerdict } from "../game/boundary.ts";

/** The deck was the sealed one. These differ in whether the server could have chosen it. */
export const INTACT: DealVerdict[] = ["fair", "redealt", "sealed"];

export const hasFailed = (verdict: DealVerdict): boolean =>
  verdict !== "no_proof" && !INTACT.includes(verdict);
