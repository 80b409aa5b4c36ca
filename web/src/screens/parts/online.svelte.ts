/** Stays connected, sends the player's name, face and rank, and fetches games and prizes. */

import { untrack } from "svelte";
import { outbox } from "../../feedback/outbox.svelte.ts";
import { connection } from "../../online/connection/connection.svelte.ts";
import { accountAt, updateAccount } from "../../online/connection/memory.ts";
import type { Guest } from "../../game/boundary.ts";
import { refusal } from "../../online/connection/refused.ts";
import { server } from "../../online/connection/server.svelte.ts";
import { collect } from "../../online/session/results.svelte.ts";
import { profile } from "../../profile/profile.svelte.ts";
import { winnings } from "../../ranking/seasons/winnings.svelte.ts";
import { settings } from "../../settings/settings.svelte.ts";

/** Go online until the returned function is called. */
export function goOnline(): () => void {
  return $effect.root(() => {
    $effect(() => untrack(() => connection.hold()));
    $effect(() => connection.on("game_ended", collect));
    $effect(() => connection.on("prize", winnings.refresh));
    $effect(() => {
      if (connection.status !== "open") return;
      for (const catchUp of [collect, winnings.refresh, outbox.send]) untrack<unknown>(catchUp);
    });
    $effect(() => {
      if (connection.status !== "open" || !profile.loaded) return;
      const looks = { name: settings.name, avatar: settings.avatar, rank: profile.rank };
      untrack(() => void tell(looks).catch(refusal));
    });
  });
}

/** A name is sent only when the player has changed it, so that an operator's renaming stands. */
async function tell({ name, avatar, rank }: Omit<Guest, "id">): Promise<void> {
  const { guest } = connection;
  const address = server.address ?? "";
  const renamed = name.trim() !== "" && name !== accountAt(address)?.name;
  if (!renamed && guest?.avatar === avatar && guest.rank === rank) return;
  const fields = { avatar, rank, name: renamed ? name : undefined };
  connection.guest = (await connection.request("profile", fields)).guest;
  updateAccount(address, { name });
}

/** The code of a table where the player's game goes on without them. */
export function runningTable(): string | undefined {
  if (connection.status !== "open") return undefined;
  return connection.tables.find(({ phase }) => phase === "playing")?.code;
}
