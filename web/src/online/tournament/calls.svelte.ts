/** Takes an entrant to each table that a tournament gives them, and back in after a missed one. */

import { untrack } from "svelte";
import { playSound, vibrate } from "../../art/sound.ts";
import type { TableCall } from "../../game/boundary.ts";
import { go, route } from "../../ui/router.svelte.ts";
import { connection } from "../connection/connection.svelte.ts";
import { offer } from "../connection/offer.ts";
import { attempt, refusal } from "../connection/refused.ts";

let call = $state.raw<TableCall | null>(null);
/** A tournament that has stopped seating the player. */
let missed = $state<string | null>(null);
/** The latest table that the player has been at. Whoever steps away is not pulled back. */
let visited = $state("");
/** How many components on the screen may be left without asking. */
let waiting = $state(0);

/** In a component: while it `isWaiting`, a call is followed. Anywhere else it is an offer. */
export function followCalls(isWaiting = (): boolean => true): void {
  const waits = $derived(isWaiting());
  $effect(() => {
    if (!waits) return;
    untrack(() => (waiting += 1));
    return () => (waiting -= 1);
  });
}

/** For `listenForOffers`. */
export function listenForCalls(): void {
  const unanswered = $derived(call && call.code !== visited ? call.code : null);
  const isWatching = $derived(waiting > 0);

  $effect(() => connection.on("paired", (paired) => (call = paired)));
  $effect(() => connection.on("game_ended", ask));
  // A tournament's own screens offer the way back, so what was missed is asked on leaving them.
  $effect(() => {
    if (isWatching) missed = null;
    if (connection.status === "open") untrack(ask);
  });
  $effect(() => {
    if (call && route.screen === "table" && route.path[0] === call.code) visited = call.code;
  });
  $effect(() => {
    if (!unanswered) return;
    const address = `table/${unanswered}`;
    if (isWatching) return untrack(() => follow(address));
    const action = { key: "tournament.toTable", run: () => go(address) };
    return offer({ id: "tournament", key: "tournament.call", action });
  });
  $effect(() => {
    if (!missed) return;
    const code = missed;
    const action = { key: "tournament.return", run: () => void comeBack(code) };
    return offer({ id: "missed", key: "tournament.missed", action });
  });
}

function ask(): void {
  connection.request("calls").then((reply) => {
    call = reply.calls[0] ?? null;
    missed = waiting > 0 ? null : (reply.missed[0] ?? null);
  }, refusal);
}

async function comeBack(code: string): Promise<void> {
  await attempt(connection.request("enter", { code }));
  go(`tournament/${code}`);
}

/** One table after another must not pile up behind Back. */
function follow(address: string): void {
  playSound("turn");
  vibrate("turn");
  go(address, { replace: route.screen === "table" });
}
