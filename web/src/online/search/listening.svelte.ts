/** Keeps a standing search on the server, and shows its offer over whatever screen is open. */

import { untrack } from "svelte";
import type { Wish } from "../../game/boundary.ts";
import { dismiss, notify } from "../../ui/notices.svelte.ts";
import { go, route } from "../../ui/router.svelte.ts";
import { describeSearch } from "../common/searchWords.ts";
import { connection } from "../connection/connection.svelte.ts";
import type { Search } from "../connection/memory.ts";
import { offer } from "../connection/offer.ts";
import { refusal } from "../connection/refused.ts";
import { searchFor, standing } from "../connection/search.svelte.ts";
import { addressOf } from "../session/destination.ts";

/** Others are told of a player who stands by, so one who has walked away must not stand for long. */
const UNANSWERED_MS = 60_000;

export function listenForRivals(): void {
  let found = $state.raw<Wish | null>(null);
  const isLive = $derived(connection.status === "open" && route.screen !== "table");
  const search = $derived(isLive ? standing.search : null);

  $effect(() => connection.on("seeking", (message) => (found = message.offer)));
  /** Whether this socket stands by. A new one does not. */
  let isAsked = false;
  $effect(() => {
    found = null;
    if (search || (isLive && isAsked)) untrack(() => void standBy(search));
    isAsked = search !== null;
  });

  // Not `found` itself, which is new with every message and would ring each time.
  const game = $derived(found && describeSearch(searchFor(found)));
  const count = $derived(found?.waiting ?? 0);
  $effect(() => {
    if (!search || !game) return;
    const address = addressOf({ type: "quick", ...search });
    return offer({
      id: "rival",
      key: "online.standing.found",
      values: { count, game },
      action: { key: "online.standing.play", run: () => go(address) },
      decline: { key: "online.quick.stop", run: standing.stop },
    });
  });

  const isOffered = $derived(found !== null);
  $effect(() => {
    if (!search || !isOffered) return;
    const timer = setTimeout(giveUp, UNANSWERED_MS, search);
    return () => clearTimeout(timer);
  });
  $effect(() => {
    if (standing.search || route.screen === "table")
      untrack(() => dismiss("online.standing.missed"));
  });
}

async function standBy(search: Search | null): Promise<void> {
  const { variant, players, teams } = search ?? {};
  const asked = connection.request("stand_by", { on: search !== null, variant, players, teams });
  const refused = await asked.then(() => null, refusal);
  if (!refused || refused.code === "abandoned") return;
  standing.stop();
  notify({ key: refused.key, values: refused.values });
}

function giveUp(search: Search): void {
  standing.stop();
  notify({
    key: "online.standing.missed",
    action: { key: "online.standing.resume", run: () => standing.begin(search) },
  });
}
