/** The record to replay or review. One from a file or a link never joins the profile. */

import { FILE_LIMITS } from "../game/boundary.ts";
import { python } from "../python/python.svelte.ts";
import { sharedDeals } from "../storage/deals.ts";
import { findFamilyGame } from "../storage/family.ts";
import { bytesOf, refusal } from "./files.ts";
import { pages } from "./history.svelte.ts";
import { findGame } from "./profile.svelte.ts";

/** An id in an address is escaped, so none begins with this. */
const LINK = "@";

let opened: object | undefined;

/** What stands in an address for the game that a link's code carries. */
export const linkAddress = (code: string): string => LINK + code;

/** The finished game that an address names or carries or, without one, the file opened last. */
export async function recordAt(address: string | undefined): Promise<object> {
  if (address?.startsWith(LINK)) return python.call("links.record", { code: address.slice(1) });
  const id = address && decoded(address);
  const record = id ? ((await findGame(id)) ?? (await finishedElsewhere(id))) : opened;
  if (!record) throw refusal(id ? "history.replay.missing" : "history.replay.reopen");
  if (id) pages.watch(id);
  return record;
}

/** A replay shows every hand, so a game that is still going on has none. */
async function finishedElsewhere(id: string): Promise<object | undefined> {
  const game = (await findFamilyGame(id)) ?? (await sharedDeals.find(id));
  return game?.finished ? game : undefined;
}

/** The id that a part of an address stands for. */
export function decoded(text: string): string {
  try {
    return decodeURIComponent(text);
  } catch {
    return text;
  }
}

/** A file that is no record, or does not replay, is refused with a `PythonError`. */
export async function openRecord(file: Blob): Promise<void> {
  const content = await bytesOf(file, FILE_LIMITS.record);
  opened = await python.call("profile.open_record", {}, content);
}
