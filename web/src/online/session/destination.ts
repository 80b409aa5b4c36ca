/**
 * The ways to a table, and their addresses: `CODE`, `CODE/watch`, and `quick/any` or
 * `quick/VARIANT/SIZE`, perhaps with `/fast`.
 */

import { readCode } from "../connection/address.ts";
import type { Search } from "../connection/memory.ts";

const TEAMS = "2x2";

/** The command that brings the player to a table. */
export type Destination = { type: "join" | "watch"; code: string } | ({ type: "quick" } & Search);

export function destinationAt([where = "", how, ...more]: string[]): Destination {
  if (where !== "quick") {
    // Browsers escape a code typed in Cyrillic look-alikes, and a link may keep a full stop.
    const code = readCode(new URLSearchParams(`code=${where}`).get("code") ?? "") ?? "-";
    return { type: how === "watch" ? "watch" : "join", code };
  }
  const [size, fast] = [more[0], more.includes("fast")];
  if (how === "any") return { type: "quick", fast };
  const teams = size === TEAMS;
  const variant = how === "perevodnoy" ? how : "podkidnoy";
  return { type: "quick", variant, players: teams ? 4 : Number(size) || 2, teams, fast };
}

/** For the router: what follows `#/`. */
export function addressOf(destination: Destination): string {
  if (destination.type === "quick") {
    const { variant, players, teams, fast } = destination;
    const game = variant ? `${variant}/${teams ? TEAMS : players}` : "any";
    return `table/quick/${game}${fast ? "/fast" : ""}`;
  }
  return `table/${destination.code}${destination.type === "watch" ? "/watch" : ""}`;
}
