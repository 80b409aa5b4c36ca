/** What the server's lobby shows just now. */

import { onMount } from "svelte";
import { connection } from "../connection/connection.svelte.ts";
import type { Lobby } from "../../game/boundary.ts";
import { refusal } from "../connection/refused.ts";

const REFRESH_MS = 3000;

/** It is kept fresh for as long as the calling component lives. */
export function followLobby(): { readonly current: Lobby | null } {
  let lobby = $state.raw<Lobby | null>(null);

  async function refresh(): Promise<void> {
    if (document.hidden || connection.status !== "open") return;
    await connection.request("lobby", { teams: true }).then((reply) => (lobby = reply), refusal);
  }

  $effect(() => void refresh());
  onMount(() => {
    const timer = setInterval(refresh, REFRESH_MS);
    return () => clearInterval(timer);
  });
  return {
    get current() {
      return lobby;
    },
  };
}
