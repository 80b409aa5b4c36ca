/** Calls a player back to a table that has dealt while they were on another screen. */

import { go, route } from "../../ui/router.svelte.ts";
import { connection } from "../connection/connection.svelte.ts";
import { offer } from "../connection/offer.ts";

export function listenForDeals(): void {
  let missing = $state<string | null>(null);

  $effect(() => connection.on("game_began", ({ code }) => (missing = code)));
  $effect(() => {
    const goesOn = connection.tables.some(
      ({ code, phase }) => code === missing && phase === "playing",
    );
    if (!goesOn || (route.screen === "table" && route.path[0] === missing)) missing = null;
  });
  $effect(() => {
    if (!missing) return;
    const address = `table/${missing}`;
    const action = { key: "friends.toTable", run: () => go(address) };
    return offer({ id: "began", key: "online.began", action });
  });
}
