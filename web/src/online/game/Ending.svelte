<!-- @component After an online game: its result, what it earned, and who wants another. -->
<script lang="ts">
  import LogOut from "@lucide/svelte/icons/log-out";
  import MessageCircle from "@lucide/svelte/icons/message-circle";
  import type { Frame } from "../../game/boundary.ts";
  import { t } from "../../i18n/index.ts";
  import Loading from "../../python/Loading.svelte";
  import { PythonError } from "../../python/python.svelte.ts";
  import { rematchLabel } from "../../score/words.ts";
  import ShareButton from "../../sharing/ShareButton.svelte";
  import ResultScreen from "../../table/result/ResultScreen.svelte";
  import { go } from "../../ui/router.svelte.ts";
  import { fullName } from "../common/words.ts";
  import Reconnecting from "../connection/Reconnecting.svelte";
  import AddSeat from "../session/AddSeat.svelte";
  import { addressOf } from "../session/destination.ts";
  import type { AtTable } from "../session/props.ts";
  import { results } from "../session/results.svelte.ts";
  import TakeBotSeat from "../session/TakeBotSeat.svelte";
  import RematchPlayers from "./RematchPlayers.svelte";
  import type { EndingSnippets } from "./snippets.ts";

  interface Props extends AtTable, EndingSnippets {
    frame: Frame;
    onleave: () => void;
    onsay: () => void;
    onrivals: () => void;
  }

  const {
    session,
    table,
    frame,
    onleave,
    onsay,
    onrivals,
    reviewButton,
    gameReport,
    ratingChange,
    betweenGames,
  }: Props = $props();

  const result = $derived(results.get(frame.game));
  const players = $derived(frame.players.map((player) => ({ ...player, name: fullName(player) })));
  const own = $derived(table.seat === null ? null : table.seats[table.seat]);
  /** A quick table plays again only with the same people. */
  const mayRematch = $derived(!table.quick || table.seats.every((who) => !session.hasGone(who)));

  async function searchAgain(): Promise<void> {
    const address = addressOf({ type: "quick", ...session.search });
    if (await session.ask("leave")) go(address, { replace: true });
  }
</script>

{#snippet review()}
  {#if !(result instanceof PythonError) && result?.report}
    <div class="record">
      {@render reviewButton(result.report.game)}
      <ShareButton
        subject={{ record: { ...result.finished.record, seat: result.finished.seat } }}
      />
    </div>
  {/if}
{/snippet}

<ResultScreen frame={{ ...frame, players }} review={frame.seat === null ? undefined : review}>
  <Reconnecting />
  {#if table.tournament}
    {@render betweenGames(table.tournament)}
  {:else}
    <RematchPlayers {session} {table} />
    {#if own && table.seat === table.host}<AddSeat {session} {table} />{/if}
  {/if}
  {#if own && table.quick}{@render ratingChange(frame.game)}{/if}
  {#if result instanceof PythonError}
    <p class="hint" role="alert">{t("online.uncounted")} {t(result.key, result.values)}</p>
  {:else if result}
    {#if result.report}
      {@render gameReport(result.report)}
    {:else}
      {const verdict = $derived(result.verdict === "sealed" ? "intact" : result.verdict)}
      <p class="hint" data-verdict={result.verdict}>{t(`fairness.${verdict}`)}</p>
    {/if}
  {:else}
    <Loading />
  {/if}
  {#if own && table.quick && mayRematch}
    <button class="button" onclick={searchAgain}>{t("online.searchAgain")}</button>
  {:else if own && table.seat === table.host}
    <button class="button" data-testid="reopen" onclick={() => session.ask("reopen")}>
      {t("online.reopen")}
    </button>
  {/if}
  {#if frame.players.some(({ bot }, seat) => !bot && seat !== frame.seat)}
    <button class="hint rivals" data-testid="rivals" onclick={onrivals}>
      {t("safety.rivals")}
    </button>
  {/if}

  {#snippet actions()}
    {#if own}
      {#if !table.tournament}
        <button
          class="button icon"
          aria-label={t("table.leave")}
          title={t("table.leave")}
          onclick={onleave}
        >
          <LogOut size={20} />
        </button>
      {/if}
      <button
        class="button icon"
        aria-label={t("online.say")}
        title={t("online.say")}
        onclick={onsay}
      >
        <MessageCircle size={20} />
      </button>
      {#if table.tournament}
        <button class="button primary" data-testid="to-standings" onclick={onleave}>
          {t("tournament.standings")}
        </button>
      {:else if mayRematch}
        {const ready = $derived(own.ready || table.phase !== "finished")}
        <button
          class={["button", { primary: !ready }]}
          data-testid="rematch"
          aria-disabled={ready || undefined}
          onclick={() => ready || session.ask("rematch")}
        >
          {ready ? t("online.awaitOthers") : rematchLabel(frame.score)}
        </button>
      {:else}
        <button class="button primary" onclick={searchAgain}>{t("online.searchAgain")}</button>
      {/if}
    {:else}
      <button class="button" onclick={onleave}>{t("table.leave")}</button>
      {#if table.gives_up_bots}<TakeBotSeat {session} {table} primary />{/if}
    {/if}
  {/snippet}
</ResultScreen>

<style>
  .record {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    gap: 8px;
  }

  .rivals {
    justify-self: center;
    min-height: 44px;
    border: 0;
    background: none;
    text-decoration: underline;
    cursor: pointer;
  }
</style>
