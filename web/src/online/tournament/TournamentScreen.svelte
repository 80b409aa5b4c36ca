<!-- @component One tournament, for its organiser, its entrants and anyone with the link. -->
<script lang="ts">
  import Download from "@lucide/svelte/icons/download";
  import Presentation from "@lucide/svelte/icons/presentation";
  import { untrack, type Snippet } from "svelte";
  import type { Offer, TournamentRow } from "../../game/boundary.ts";
  import { language, t } from "../../i18n/index.ts";
  import Confirm from "../../ui/Confirm.svelte";
  import { now } from "../../ui/now.ts";
  import RulesSummary from "../../ui/RulesSummary.svelte";
  import { keptForBack } from "../../ui/returning.svelte.ts";
  import Screen from "../../ui/Screen.svelte";
  import { canStayAwake, stayAwake } from "../../ui/wakeLock.ts";
  import Columns from "../common/Columns.svelte";
  import Invitation from "../common/Invitation.svelte";
  import { describeClock } from "../common/words.ts";
  import { connection } from "../connection/connection.svelte.ts";
  import Reconnecting from "../connection/Reconnecting.svelte";
  import { attempt } from "../connection/refused.ts";
  import { server } from "../connection/server.svelte.ts";
  import { followCalls } from "./calls.svelte.ts";
  import EntrantDialog from "./EntrantDialog.svelte";
  import { Following } from "./following.svelte.ts";
  import Scoring from "./Scoring.svelte";
  import Standings from "./Standings.svelte";
  import Tables from "./Tables.svelte";
  import Winners from "./Winners.svelte";
  import {
    awaitedIn,
    formatOf,
    isResting,
    nameOf,
    phaseOf,
    placeOf,
    takesEntries,
  } from "./words.ts";

  const { code, prizes }: { code: string; prizes: Snippet<[Offer[]]> } = $props();

  const FIRST_SHOWN = 30;

  const view = keptForBack(`tournament/${untrack(() => code)}`, { top: FIRST_SHOWN });
  let asking = $state<"withdraw" | "conclude" | "callOff" | null>(null);
  let chosen = $state.raw<TournamentRow | null>(null);

  const following = new Following(() => connection.request("standings", { code, top: view.top }));
  const { page, problem } = $derived(following);
  const me = $derived(page?.me);
  const awaitsTable = $derived(me?.state === "in" && page?.phase !== "finished");

  followCalls();
  $effect(() => (awaitsTable ? stayAwake() : undefined));

  async function act(request: Promise<unknown>): Promise<void> {
    asking = chosen = null;
    await attempt(request);
    following.refresh();
  }

  const begin = (round: number) => act(connection.request("begin", { code, round }));
  const withdraw = () => act(connection.request("withdraw", { code }));
</script>

{#snippet invitation(code: string)}
  <Invitation link={server.link(`tournament/${code}`)} {code} words="tournament.invite" />
{/snippet}

<Screen title={page ? nameOf(page) : t("tournament.nameless")} wide>
  {#if !page && problem}
    <section class="panel">
      <p role="alert">{t(problem.key, problem.values)}</p>
      <a class="button primary" href="#/tournament">{t("tournament.title")}</a>
    </section>
  {:else if page}
    <Columns>
      {#snippet first()}
        <section class="panel">
          <div>
            <h2 data-testid="phase">{phaseOf(page)}</h2>
            <p class="awaited">{awaitedIn(page, following.heard, now())}</p>
          </div>
          <Winners {page} />
          <p>
            {formatOf(page)} · <RulesSummary rules={page.rules} tables />
            <span class="hint clock">{describeClock(page)}</span>
          </p>
          {#if me}
            <p class="me" role="status">
              {#if page.round && me.state !== "removed"}
                <b>{placeOf(page)}</b>
              {/if}
              {#if isResting(page)}
                {t("tournament.me.bye")}
              {:else if me.state === "removed" || (takesEntries(page) && !me.table)}
                {t(`tournament.me.${me.state}`)}
              {/if}
            </p>
          {/if}
          {#if awaitsTable && !canStayAwake()}<p class="hint">{t("tournament.keepAwake")}</p>{/if}
          {#if page.name_hidden && page.phase === "open"}
            <p role="alert">{t("tournament.nameHidden")}</p>
          {/if}
        </section>
        {#if page.phase === "open"}{@render invitation(page.code)}{/if}
        {#if page.standings.length > 0}
          <section class="panel list">
            <h2>
              {t(page.round ? "tournament.standings" : "tournament.field")}
              <span class="hint">
                {page.round ? t("tournament.entrants", { count: page.entrants }) : page.entrants}
              </span>
            </h2>
            <Standings {page} onchoose={(row) => (chosen = row)} />
            {#if page.entrants > view.top}
              <button class="button" onclick={() => (view.top = Number.MAX_SAFE_INTEGER)}>
                {t("tournament.showAll", { count: page.entrants })}
              </button>
            {/if}
          </section>
        {/if}
      {/snippet}
      {#snippet second()}
        {#if page.phase === "running" && page.tables.length > 0}
          <section class="panel list">
            <h2>{t("tournament.tables")}</h2>
            <Tables tables={page.tables} teams={page.rules.teams} watchable />
          </section>
        {/if}
        {#if page.prizes.length > 0}
          <section class="panel">
            <h2>{t("tournament.prizes")}</h2>
            {@render prizes(page.prizes)}
          </section>
        {/if}
        {#if page.phase === "running" && takesEntries(page)}{@render invitation(page.code)}{/if}
        <Scoring {page} />
        <a class="button" href="#/tournament/{page.code}/live" target="_blank">
          <Presentation size={20} />{t("tournament.projector")}
        </a>
        {#if page.round}
          <a
            class="button"
            href="{server.address}api/v1/tournaments/{page.code}/csv?language={language()}"
            download
          >
            <Download size={20} />{t("tournament.csv")}
          </a>
        {/if}
        {#if me?.state === "in" && takesEntries(page)}
          <button class="button" onclick={() => (page.round ? (asking = "withdraw") : withdraw())}>
            {t("tournament.withdraw")}
          </button>
        {/if}
        {#if page.organising && takesEntries(page)}
          {const ending = $derived(page.round ? "conclude" : "callOff")}
          <button class="button" onclick={() => (asking = ending)}>
            {t(`tournament.${ending}`)}
          </button>
        {/if}
      {/snippet}
    </Columns>
  {/if}

  {#snippet footer()}
    <Reconnecting />
    {#if me?.table}
      <a class="button primary" href="#/table/{me.table}">{t("tournament.toTable")}</a>
    {/if}
    {#if page && takesEntries(page)}
      {#if !me || me.state === "absent" || me.state === "left"}
        <button
          class={["button", { primary: !page.organising }]}
          data-testid="enter"
          onclick={() => act(connection.request("enter", { code }))}
        >
          {t(me ? "tournament.return" : "tournament.enter")}
        </button>
      {/if}
      {#if page.may_begin && page.phase === "open"}
        <button
          class="button primary"
          data-testid="begin"
          disabled={page.lacking > 0}
          onclick={() => begin(1)}
        >
          {t("tournament.begin")}
        </button>
      {:else if page.organising && page.next_in}
        <button
          class="button primary"
          disabled={page.lacking > 0}
          onclick={() => begin(page.round + 1)}
        >
          {t("tournament.begin.round")}
        </button>
      {/if}
    {/if}
  {/snippet}
</Screen>

{#if asking}
  <Confirm
    title={t(`tournament.${asking}.title`)}
    text={t(`tournament.${asking}.text`)}
    action={t(`tournament.${asking}`)}
    onconfirm={() =>
      asking === "withdraw" ? withdraw() : act(connection.request("conclude", { code }))}
    oncancel={() => (asking = null)}
  />
{:else if chosen && page}
  <EntrantDialog
    {page}
    row={chosen}
    onstrike={(guest) => act(connection.request("strike", { code, guest }))}
    onclose={() => (chosen = null)}
  />
{/if}

<style>
  .awaited {
    color: var(--brass);
    font-variant-numeric: tabular-nums;
    font-weight: 600;
  }

  .clock,
  .me b {
    display: block;
  }

  .list {
    gap: 8px;
    padding-inline: 8px;
  }

  .list h2 {
    display: flex;
    gap: 8px;
    align-items: baseline;
    justify-content: space-between;
    padding-inline: 8px;
  }

  h2 .hint {
    font: 0.875rem var(--font);
  }
</style>
