<!-- @component One online table, from the waiting room to the last rematch. -->
<script lang="ts">
  import { onDestroy, onMount, untrack } from "svelte";
  import GameReport from "../../career/GameReport.svelte";
  import ReviewButton from "../../coach/ReviewButton.svelte";
  import { t } from "../../i18n/index.ts";
  import { connection } from "../../online/connection/connection.svelte.ts";
  import Reconnecting from "../../online/connection/Reconnecting.svelte";
  import { refusal } from "../../online/connection/refused.ts";
  import { standing } from "../../online/connection/search.svelte.ts";
  import Calling from "../../online/friends/Calling.svelte";
  import CardFriendship from "../../online/friends/CardFriendship.svelte";
  import { attractAttention } from "../../online/game/attention.svelte.ts";
  import OnlineGame from "../../online/game/OnlineGame.svelte";
  import QuickSearch from "../../online/room/QuickSearch.svelte";
  import Room from "../../online/room/Room.svelte";
  import { addressOf, type Destination } from "../../online/session/destination.ts";
  import { TableSession } from "../../online/session/session.svelte.ts";
  import BetweenGames from "../../online/tournament/BetweenGames.svelte";
  import { followCalls } from "../../online/tournament/calls.svelte.ts";
  import Gathering from "../../online/tournament/Gathering.svelte";
  import RatingChange from "../../ranking/RatingChange.svelte";
  import TableRating from "../../ranking/TableRating.svelte";
  import { back, backTo, go, rename } from "../../ui/router.svelte.ts";
  import Screen from "../../ui/Screen.svelte";
  import RequireGuest from "./RequireGuest.svelte";

  const { destination }: { destination: Destination } = $props();

  /** A socket that has died unnoticed must not keep anyone from leaving. */
  const FAREWELL_MS = 2000;

  const session = new TableSession(untrack(() => destination));
  const { table, stage, ended } = $derived(session);
  const title = $derived(
    t(session.wayBack.type === "quick" ? "online.quick.title" : "online.table"),
  );

  let leaving = false;
  let here = true;

  onMount(standing.stop);
  onMount(() => session.open());
  onDestroy(() => (here = false));
  attractAttention(session);
  followCalls(
    () => Boolean(table?.tournament) && (table?.seat === null || table?.phase === "finished"),
  );

  // A reload must come back here. Going to the address would begin another session.
  const address = $derived(addressOf(session.wayBack));
  $effect(() => rename(address));

  // A tournament's code looks like a table's, and people type it into the same box.
  $effect(() => {
    if (table || ended?.code !== "no_table" || destination.type !== "join") return;
    const { code } = destination;
    untrack(() => connection.request("standings", { code, top: 1 })).then(
      () => here && go(`tournament/${code}`, { replace: true }),
      refusal,
    );
  });

  async function leave(): Promise<void> {
    if (leaving) return;
    leaving = true;
    const tournament = session.wayBack.type === "join" && table?.tournament;
    const timeUp = new Promise((resolve) => setTimeout(resolve, FAREWELL_MS));
    if (connection.status === "open") await Promise.race([session.ask("leave"), timeUp]);
    if (here && tournament) backTo(`tournament/${tournament}`);
    else if (here) back();
  }
</script>

<RequireGuest {title}>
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
    <OnlineGame {session} {table} frame={stage.current} onleave={leave}>
      {#snippet reviewButton(game)}<ReviewButton {game} />{/snippet}
      {#snippet gameReport(report)}<GameReport {report} />{/snippet}
      {#snippet ratingChange(game)}<RatingChange {game} teams={table.rules.teams} />{/snippet}
      {#snippet betweenGames(code)}<BetweenGames {code} />{/snippet}
      {#snippet playerRating(guest)}<TableRating {guest} players={table.rules.players} />{/snippet}
      {#snippet friendship(guest)}<CardFriendship {guest} atTable />{/snippet}
    </OnlineGame>
  {:else if table.tournament}
    <Gathering {table} onleave={leave} />
  {:else if table.quick}
    <QuickSearch {session} {table} onleave={leave} />
  {:else}
    <Room {session} {table} onleave={leave}>
      {#snippet calling()}<Calling {table} />{/snippet}
    </Room>
  {/if}
</RequireGuest>
