/** Takes an entrant to each table that a tournament gives them. */

import { untrack } from "svelte";
import { playSound, vibrate } from "../../art/sound.ts";
import type { TableCall } from "../../game/boundary.ts";
import { go, route } from "../../ui/router.svelte.ts";
import { connection } from "../connection/connection.svelte.ts";
import { offer } from "../connection/offer.ts";
import { refusal } from "../connection/refused.ts";

let call = $state.raw<TableCall | null>(null);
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

  $effect(() => connection.on("paired", (paired) => (call = paired)));
  $effect(() => connection.on("game_ended", ({ code }) => code === call?.code && (call = null)));
  $effect(() => {
    if (connection.status !== "open") return;
    untrack(() => connection.request("calls")).then(
      ({ calls }) => (call = calls[0] ?? null),
      refusal,
    );
  });
  $effect(() => {
    if (call && route.screen === "table" && route.path[0] === call.code) visited = call.code;
  });
  $effect(() => {
    if (!unanswered) return;
    const address = `table/${unanswered}`;
    if (waiting > 0) return untrack(() => follow(address));
    const action = { key: "tournament.toTable", run: () => go(address) };
    return offer({ id: "tournament", key: "tournament.call", action });
  });
}

/** One table after another must not pile up behind Back. */
function follow(address: string): void {
  playSound("turn");
  vibrate("turn");
  go(address, { replace: true });
}
