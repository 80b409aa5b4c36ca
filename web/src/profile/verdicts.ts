/** The verdicts on a deal, sorted into what they mean for the player. */

import type { Verdict } from "./types.ts";

/** The deck was the sealed one. These differ in whether the server could have chosen it. */
export const INTACT: Verdict[] = ["fair", "redealt", "sealed"];

export const hasFailed = (verdict: Verdict): boolean =>
  verdict !== "no_proof" && !INTACT.includes(verdict);
