<!-- @component A stay at one table, from the waiting room to the last rematch. -->
<script lang="ts">
  import { onDestroy, onMount, untrack } from "svelte";
  import { t } from "../../i18n/index.ts";
  import { connection } from "../../online/connection/connection.svelte.ts";
  import Reconnecting from "../../online/connection/Reconnecting.svelte";
  import { attractAttention } from "../../online/game/attention.svelte.ts";
  import Play from "../../online/game/OnlineGame.svelte";
  import Search from "../../online/room/QuickSearch.svelte";
  import Room from "../../online/room/Room.svelte";
  import { addressOf, type Entry } from "../../online/session/destination.ts";
  import { Sitting } from "../../online/session/session.svelte.ts";
  import { back, rename } from "../../ui/router.svelte.ts";
  import Screen from "../../ui/Screen.svelte";
  import Gate from "./RequireGuest.svelte";

  const { entry }: { entry: Entry } = $props();

  /** A line that has died unnoticed must not keep anyone from leaving. */
  const FAREWELL_MS = 2000;

  const sitting = new Sitting(untrack(() => entry));
  const { table, stage, ended } = $derived(sitting);
  const title = $derived(t(sitting.way.type === "quick" ? "online.quick.title" : "online.table"));

  let leaving = false;
  let here = true;

  onMount(() => sitting.open());
  onDestroy(() => (here = false));
  attractAttention(sitting);

  // A reload must come back here. Going to the address would begin another visit.
  const address = $derived(addressOf(sitting.way));
  $effect(() => rename(address));

  async function leave(): Promise<void> {
    if (leaving) return;
    leaving = true;
    const timeUp = new Promise((resolve) => setTimeout(resolve, FAREWELL_MS));
    if (connection.status === "open") await Promise.race([sitting.ask("leave"), timeUp]);
    if (here) back();
  }
</script>

<Gate {title}>
  {#if ended || !table}
    <Screen {title}>
      {#if ended}
        <section class="panel">
          <p role="alert" data-testid="ended">{t(ended.key, ended.values)}</p>
          <a class="button primary" href="#/online">{t("online.otherTables")}</a>
        </section>
      {:else}
        <Reconnecting />
      {/if}
    </Screen>
  {:else if stage.current}
    <Play {sitting} {table} frame={stage.current} onleave={leave} />
  {:else if table.quick}
    <Search {sitting} {table} onleave={leave} />
  {:else}
    <Room {sitting} {table} onleave={leave} />
  {/if}
</Gate>
