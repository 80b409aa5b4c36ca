<!-- @component A stay at one table, from the waiting room to the last rematch. -->
<script lang="ts">
  import { onDestroy, onMount, untrack } from "svelte";
  import { back, rename } from "../app/router.svelte.ts";
  import { t } from "../i18n/index.ts";
  import Screen from "../ui/Screen.svelte";
  import { attractAttention } from "./attention.svelte.ts";
  import { connection } from "./connection.svelte.ts";
  import { addressOf, type Entry } from "./entry.ts";
  import Gate from "./Gate.svelte";
  import Play from "./Play.svelte";
  import Reconnecting from "./Reconnecting.svelte";
  import Room from "./Room.svelte";
  import Search from "./Search.svelte";
  import { Sitting } from "./sitting.svelte.ts";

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
