<!-- @component A quick match that is filling up. A bot can pass the time, or take a free seat. -->
<script lang="ts">
  import Bot from "@lucide/svelte/icons/bot";
  import Avatar from "../../art/Avatar.svelte";
  import { playerName } from "../../art/names.ts";
  import { t } from "../../i18n/index.ts";
  import { lastSetup } from "../../solo/setup.ts";
  import { now } from "../../ui/now.ts";
  import { go } from "../../ui/router.svelte.ts";
  import Screen from "../../ui/Screen.svelte";
  import Spinner from "../../ui/Spinner.svelte";
  import OpenSearches from "../common/OpenSearches.svelte";
  import RankOrBot from "../common/RankOrBot.svelte";
  import { describeSearch } from "../common/searchWords.ts";
  import { minutesAndSeconds } from "../common/words.ts";
  import type { Wish } from "../../game/boundary.ts";
  import { connection } from "../connection/connection.svelte.ts";
  import Reconnecting from "../connection/Reconnecting.svelte";
  import { attempt } from "../connection/refused.ts";
  import { searchFor, standing } from "../connection/search.svelte.ts";
  import { addressOf } from "../session/destination.ts";
  import type { AtTable } from "../session/props.ts";
  import Levels from "./Levels.svelte";

  const { session, table, onleave }: AtTable & { onleave: () => void } = $props();

  const since = Date.now();
  let level = $state<string>(lastSetup().level);

  const missing = $derived(table.seats.filter((seat) => !seat).length);
  const hasCompany = $derived(table.seats.length - missing > 1);
  const offered = $derived(
    hasCompany && table.bots_in !== null && now() >= session.heard + table.bots_in,
  );
  const nearby = $derived(missing ? (session.seeking?.standing ?? 0) : 0);
  const others = $derived(missing ? (session.seeking?.others ?? []) : []);
  const compact = $derived(offered || others.length > 0 || table.seats.length > 2);
  let leaving = false;

  /** Give the seat up, unless the table has filled in that very moment. */
  async function leaveFor(onwards: () => void): Promise<void> {
    if (leaving) return;
    leaving = true;
    const reply = await attempt(connection.request("leave"));
    leaving = false;
    if (reply?.seated) connection.restart();
    else if (reply) onwards();
  }

  function playMeanwhile(): void {
    standing.begin(session.search);
    go("game", { replace: true });
  }

  function switchTo(wish: Wish): void {
    go(addressOf({ type: "quick", ...session.search, ...searchFor(wish) }), { replace: true });
  }
</script>

<Screen title={t("online.quick.title")} onback={onleave}>
  <Reconnecting />
  <section class={["panel search", { compact }]} data-testid="search">
    <div role="status">
      <h2>{missing ? t("online.quick.waiting", { count: missing }) : t("online.shuffling")}</h2>
      {#if nearby}<p class="hint">{t("online.quick.standing", { count: nearby })}</p>{/if}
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
      {describeSearch(missing ? session.search : searchFor(table.rules))} ·
      <time>{minutesAndSeconds(Math.floor((now() - since) / 1000))}</time>
    </p>
  </section>

  <OpenSearches wishes={others} onchoose={(wish) => leaveFor(() => switchTo(wish))} />

  <div aria-live="polite">
    {#if offered}
      <section class="panel">
        <p>{t("online.quick.offer")}</p>
        <Levels {level} onchange={(next) => (level = next)} />
      </section>
    {:else if missing}
      <p class="hint meanwhile">{t("online.quick.meanwhile.about")}</p>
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
    {#if missing}
      <button
        class={["button", { primary: !hasCompany }]}
        data-testid="meanwhile"
        onclick={() => leaveFor(playMeanwhile)}
      >
        {t("online.quick.meanwhile")}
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

  .meanwhile {
    text-align: center;
  }

  time {
    font-variant-numeric: tabular-nums;
  }

  /* On a short screen the faces make way for what is under them. */
  @media (max-height: 760px) {
    .compact {
      gap: 10px;
      padding-block: 14px 10px;
    }

    .compact ul {
      flex-wrap: nowrap;
      gap: 8px;
      max-width: none;
    }

    .compact li {
      width: 40px;
    }

    .compact li > :global(:not(:first-child)) {
      display: none;
    }
  }
</style>
