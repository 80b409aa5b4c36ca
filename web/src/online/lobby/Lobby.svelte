<!-- @component The tables that anyone may join, and the games that anyone may watch. -->
<script lang="ts">
  import Armchair from "@lucide/svelte/icons/armchair";
  import { t } from "../../i18n/index.ts";
  import type { Lobby } from "../../game/boundary.ts";
  import Listings from "../common/Listings.svelte";

  const { lobby }: { lobby: Lobby | null } = $props();
</script>

<section class="panel" data-testid="open-tables">
  <header>
    <h2>{t("online.lobby.open")}</h2>
    {#if lobby}<p class="hint count">{t("online.lobby.online", { count: lobby.online })}</p>{/if}
  </header>
  {#if lobby?.open.length}
    <Listings tables={lobby.open} />
  {:else if lobby}
    <p class="hint empty"><Armchair size={40} strokeWidth={1.25} />{t("online.lobby.empty")}</p>
  {/if}
</section>

{#if lobby?.playing.length}
  <section class="panel" data-testid="running-games">
    <h2>{t("online.lobby.playing")}</h2>
    <Listings tables={lobby.playing} watch />
  </section>
{/if}

<style>
  section:last-child {
    flex: 1;
  }

  section:has(.empty) {
    grid-template-rows: auto 1fr;
  }

  header {
    display: flex;
    flex-wrap: wrap;
    gap: 0 12px;
    align-items: baseline;
    justify-content: space-between;
  }

  h2 {
    font-size: 1.15rem;
  }

  .count::before {
    content: "";
    display: inline-block;
    width: 8px;
    height: 8px;
    margin-right: 6px;
    border-radius: 50%;
    background: var(--good);
  }

  .empty {
    display: grid;
    gap: 8px;
    place-self: center;
    justify-items: center;
    max-width: 22em;
    padding-block: 8px;
    text-align: center;
  }
</style>
