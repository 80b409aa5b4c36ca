/** What listens to the server on every screen, for a player who has a guest there. */

import { untrack } from "svelte";
import { connection } from "../../online/connection/connection.svelte.ts";
import { listenToFriends } from "../../online/friends/listening.svelte.ts";
import { listenForCalls } from "../../online/tournament/calls.svelte.ts";
import { listenForDeals } from "../../online/session/began.svelte.ts";
import { listenForRivals } from "../../online/search/listening.svelte.ts";

/**
 * Each runs once, and may use `$effect`. A pushed message is lost while the socket is down, so each
 * also asks how things stand whenever `connection.status` becomes `open`.
 */
const LISTENERS: (() => void)[] = [
  listenForCalls,
  listenForDeals,
  listenForRivals,
  listenToFriends,
];

/** Stay connected and listen, until the returned function is called. */
export function listenForOffers(): () => void {
  return $effect.root(() => {
    $effect(() => untrack(() => connection.holdInBackground()));
    for (const listen of LISTENERS) listen();
  });
}
