<!-- @component A quick match that is filling up. If nobody comes, it offers bots. -->
<script lang="ts">
  import Bot from "@lucide/svelte/icons/bot";
  import Avatar from "../../art/Avatar.svelte";
  import { playerName } from "../../art/names.ts";
  import { t } from "../../i18n/index.ts";
  import { lastSetup } from "../../solo/setup.ts";
  import { now } from "../../ui/now.ts";
  import { go } from "../../ui/router.svelte.ts";
  import RulesSummary from "../../ui/RulesSummary.svelte";
  import Screen from "../../ui/Screen.svelte";
  import Spinner from "../../ui/Spinner.svelte";
  import { followLobby } from "../common/followLobby.svelte.ts";
  import OpenSearches from "../common/OpenSearches.svelte";
  import RankOrBot from "../common/RankOrBot.svelte";
  import { minutesAndSeconds } from "../common/words.ts";
  import type { Wish } from "../../game/boundary.ts";
  import Reconnecting from "../connection/Reconnecting.svelte";
  import { addressOf } from "../session/destination.ts";
  import type { AtTable } from "../session/props.ts";
  import Levels from "./Levels.svelte";

  const { session, table, onleave }: AtTable & { onleave: () => void } = $props();

  const since = Date.now();
  const lobby = followLobby();
  let level = $state<string>(lastSetup().level);

  const missing = $derived(table.seats.filter((seat) => !seat).length);
  const offered = $derived(
    missing > 0 && table.bots_in !== null && now() >= session.heard + table.bots_in,
  );

  async function switchTo(wish: Wish): Promise<void> {
    if (await session.ask("leave")) go(addressOf({ type: "quick", ...wish }), { replace: true });
  }
</script>

<Screen title={t("online.quick.title")} onback={onleave}>
  <Reconnecting />
  <section class={["panel search", { offered }]} data-testid="search">
    <div role="status">
      <h2>{missing ? t("online.quick.waiting", { count: missing }) : t("online.shuffling")}</h2>
    </div>
    <ul class={{ six: table.seats.length > 4 }}>
      {#each table.seats as occupant, seat (seat)}
        <li>
          {#if occupant}
            <Avatar id={occupant.avatar} />
            <bdi>{playerName(occupant)}</bdi>
            <RankOrBot rank={occupant.rank} bot={occupant.bot} />
          {:else}
            <span class="empty" role="img" aria-label={t("online.seat.free")}><Spinner /></span>
          {/if}
        </li>
      {/each}
    </ul>
    <p class="hint">
      <RulesSummary rules={table.rules} brief /> ·
      <time>{minutesAndSeconds(Math.floor((now() - since) / 1000))}</time>
    </p>
  </section>

  {#if missing}<OpenSearches wishes={lobby.current?.seeking} onchoose={switchTo} />{/if}

  <div aria-live="polite">
    {#if offered}
      <section class="panel">
        <p>{t("online.quick.offer")}</p>
        <Levels {level} onchange={(next) => (level = next)} />
      </section>
    {/if}
  </div>

  {#snippet footer()}
    {#if offered}
      <button
        class="button primary"
        data-testid="fill"
        onclick={() => session.ask("fill", { level })}
      >
        <Bot size={20} />{t("online.quick.withBots")}
      </button>
    {/if}
    <button class="button" onclick={onleave}>{t("online.quick.stop")}</button>
  {/snippet}
</Screen>

<style>
  .search {
    gap: 24px;
    padding-block: 28px 20px;
    text-align: center;
  }

  h2 {
    font-size: 1.25rem;
  }

  ul {
    display: flex;
    flex-wrap: wrap;
    gap: 16px 24px;
    justify-content: center;
    max-width: 216px;
    margin: 0 auto;
    padding: 0;
  }

  li {
    display: flex;
    flex-direction: column;
    gap: 4px;
    align-items: center;
    width: 96px;
  }

  .six {
    gap: 14px;
    max-width: 280px;
  }

  .six li {
    width: 80px;
  }

  bdi {
    max-width: 100%;
    overflow: hidden;
    font-weight: 600;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  .empty {
    display: grid;
    place-items: center;
    width: 100%;
    aspect-ratio: 1;
    border: 2px dashed #ffffff40;
    border-radius: 50%;
    font-size: 1.5rem;
  }

  time {
    font-variant-numeric: tabular-nums;
  }

  /* On a short screen the faces make way for the offer. */
  @media (max-height: 760px) {
    .offered {
      gap: 10px;
      padding-block: 14px 10px;
    }

    .offered ul {
      flex-wrap: nowrap;
      gap: 8px;
      max-width: none;
    }

    .offered li {
      width: 40px;
    }

    .offered li > :global(:not(:first-child)) {
      display: none;
    }
  }
</style>
