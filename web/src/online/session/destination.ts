/** The ways to a table, and their addresses: `CODE`, `CODE/watch` and `quick/VARIANT/PLAYERS`. */

import type { Rules } from "../../game/boundary.ts";
import { readCode } from "../connection/address.ts";

/** The command that brings the player to a table. */
export type Destination =
  | { type: "join" | "watch"; code: string }
  | ({ type: "quick" } & Pick<Rules, "variant" | "players">);

export function destinationAt([where = "", how, players]: string[]): Destination {
  if (where !== "quick") {
    // Browsers escape a code typed in Cyrillic look-alikes, and a link may keep a full stop.
    const code = readCode(new URLSearchParams(`code=${where}`).get("code") ?? "") ?? "-";
    return { type: how === "watch" ? "watch" : "join", code };
  }
  const variant = how === "perevodnoy" ? how : "podkidnoy";
  return { type: "quick", variant, players: Number(players) || 2 };
}

/** For the router: what follows `#/`. */
export function addressOf(destination: Destination): string {
  if (destination.type === "quick")
    return `table/quick/${destination.variant}/${destination.players}`;
  return `table/${destination.code}${destination.type === "watch" ? "/watch" : ""}`;
}
