/** The part of a link that is the site's address, and who can reach it. */

import { isLoopback } from "../online/connection/address.ts";

/** Private and link-local IPv4 ranges, the same of IPv6, and names that only a home network knows. */
const NEARBY = [
  /^(10\.\d+|172\.(1[6-9]|2\d|3[01])|192\.168|169\.254|100\.(6[4-9]|[7-9]\d|1[01]\d|12[0-7]))\.\d+\.\d+$/,
  /^\[(f[cd]..|fe[89ab].):/,
  /\.(local|lan|home|internal|home\.arpa)$/,
  /^[^.[]+$/,
];

/** Without the query that a messenger or an installed app may have added. */
export const siteAddress = (): string => new URL("./", document.baseURI).href;

export function reachOf(address: string): "device" | "network" | "everyone" {
  const { hostname } = new URL(address);
  if (isLoopback(address) || hostname === "0.0.0.0") return "device";
  return NEARBY.some((pattern) => pattern.test(hostname)) ? "network" : "everyone";
}

/**
 * Where a pasted link or message leads, whichever site it names. Null if there is no link.
 * The address bar shows an opened link as a replay, a puzzle or the board, and people copy that too.
 */
export function pathIn(text: string): string | null {
  const visible = text.replace(/\p{Cf}/gu, "").trim();
  const code = /(?:#|%23)(?:\/|%2F)(?:s(?:\/|%2F|$)|re(?:play|view)\/(?:@|%40))([\da-z]*)/i;
  const found = code.exec(visible);
  if (found) return `s/${found[1]}`;
  return /#\/((?:board|puzzle)\/[\w%/-]+)/.exec(visible)?.[1] ?? null;
}
