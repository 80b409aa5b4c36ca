<!-- @component Why the player is not playing just now, and what to do about it. -->
<script lang="ts">
  import { t } from "../../i18n/index.ts";
  import { connection } from "../connection/connection.svelte.ts";
  import Reconnecting from "../connection/Reconnecting.svelte";
  import type { AtTable } from "../session/props.ts";
  import TakeBotSeat from "../session/TakeBotSeat.svelte";

  const { session, table, onleave }: AtTable & { onleave: () => void } = $props();

  const own = $derived(table.seat === null ? null : table.seats[table.seat]);
</script>

{#if connection.status === "lost"}
  <Reconnecting />
{:else if !own && table.gives_up_bots}
  <p class="choice">{t("online.watching")}<TakeBotSeat {session} {table} primary /></p>
{:else if !own}
  <p>{t("online.watching")}</p>
{:else if own.resigned}
  <p class="choice" role="status">
    {t("online.youResigned")}
    <button class="button" onclick={onleave}>{t("online.leave")}</button>
  </p>
{:else if own.minded}
  <p class="choice" role="alert">
    {t("online.youAreMinded")}
    <button class="button primary" data-testid="back" onclick={() => session.ask("back")}>
      {t("online.back")}
    </button>
  </p>
{/if}

<style>
  .choice {
    display: flex;
    gap: 0.8em;
    align-items: center;
    padding-block: 0.2em;
  }

  .choice :global(.button) {
    flex: none;
    min-height: 44px;
  }
</style>
