<!-- @component A tournament on a wall. It needs no guest and no hand: long lists turn by themselves. -->
<script lang="ts">
  import Maximize from "@lucide/svelte/icons/maximize";
  import { t } from "../../i18n/index.ts";
  import { now } from "../../ui/now.ts";
  import QrCode from "../../ui/QrCode.svelte";
  import RulesSummary from "../../ui/RulesSummary.svelte";
  import { stayAwake } from "../../ui/wakeLock.ts";
  import { askApi } from "../connection/account.ts";
  import { spellCode } from "../connection/address.ts";
  import { server } from "../connection/server.svelte.ts";
  import { Following } from "./following.svelte.ts";
  import Standings from "./Standings.svelte";
  import Tables from "./Tables.svelte";
  import Winners from "./Winners.svelte";
  import { awaitedIn, formatOf, nameOf, phaseOf, takesEntries } from "./words.ts";

  const { code }: { code: string } = $props();

  const TURN_MS = 8000;
  const ROWS = 12;
  /** About this many names fit in the list of tables. */
  const NAMES = 16;

  const following = new Following(() => askApi("tournaments/{code}", { code }));
  const { problem } = $derived(following);
  // The wall is everyone's, so it marks nobody as its own.
  const page = $derived(following.page && { ...following.page, me: null, may_begin: false });
  const turn = $derived(Math.floor(now() / TURN_MS));

  function inTurn<Item>(items: Item[], size: number): Item[] {
    const start = (turn % Math.max(1, Math.ceil(items.length / size))) * size;
    return items.slice(start, start + size);
  }

  $effect(stayAwake);
</script>

<main data-testid="projector">
  {#if page}
    {const rows = $derived(inTurn(page.standings, 2 * ROWS))}
    <header>
      <div>
        <h1><bdi>{nameOf(page)}</bdi></h1>
        <p class="soft">
          {formatOf(page)} · <RulesSummary rules={page.rules} brief /> ·
          {t("tournament.entrants", { count: page.entrants })}
        </p>
      </div>
      <div class="phase">
        <h2>{phaseOf(page)}</h2>
        <p>{problem ? t(problem.key) : awaitedIn(page, following.heard, now())}</p>
      </div>
      {#if document.fullscreenEnabled}
        <button
          class="button icon"
          aria-label={t("tournament.fullScreen")}
          onclick={() => document.documentElement.requestFullscreen()}
        >
          <Maximize />
        </button>
      {/if}
    </header>
    <div class="standings">
      <div><Standings {page} rows={rows.slice(0, ROWS)} /></div>
      {#if rows.length > ROWS}<div><Standings {page} rows={rows.slice(ROWS)} /></div>{/if}
    </div>
    <aside>
      <div class="winners"><Winners {page} /></div>
      {#if page.phase === "running"}
        <Tables
          tables={inTurn(page.tables, Math.floor(NAMES / page.rules.players))}
          teams={page.rules.teams}
        />
      {/if}
      {#if takesEntries(page)}
        <div class={["invite", page.phase]}>
          <QrCode text={server.link(`tournament/${page.code}`)} label={t("tournament.invite.qr")} />
          <p>{t("tournament.scan")}<b>{spellCode(page.code)}</b></p>
        </div>
      {/if}
    </aside>
  {:else if problem}
    <h1 role="alert">{t(problem.key)}</h1>
  {/if}
</main>

<style>
  main {
    --row: 1.85em;
    display: grid;
    gap: 0.8em 1.2em;
    align-content: start;
    padding: 1em;
  }

  header {
    display: flex;
    flex-wrap: wrap;
    grid-column: 1 / -1;
    gap: 0.4em 1em;
    align-items: center;
  }

  header > :first-child {
    flex: 1 1 14em;
  }

  h1 {
    font-size: 1.6em;
    overflow-wrap: anywhere;
  }

  h2 {
    font-size: 1.3em;
  }

  .soft {
    color: var(--ink-soft);
    font-size: 0.8em;
  }

  .phase p,
  b {
    color: var(--brass);
    font-variant-numeric: tabular-nums;
    font-weight: 600;
  }

  .standings {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 15em), 1fr));
    gap: 1em;
  }

  aside {
    display: flex;
    flex-direction: column;
    gap: 0.5em;
    min-width: 0;
    font-size: 0.85em;
  }

  .winners:not(:has(:global(*))) {
    display: none;
  }

  .invite {
    display: grid;
    gap: 0.6em;
    align-items: center;
    text-align: center;
  }

  .invite.running {
    grid-template-columns: 7em 1fr;
    margin-top: auto;
    text-align: start;
  }

  b {
    display: block;
    font: 700 1.6em var(--font-display);
  }

  @media (min-width: 800px) {
    main {
      grid-template-rows: auto minmax(0, 1fr);
      grid-template-columns: minmax(0, 1fr) 17em;
      height: 100dvh;
      font-size: min(3.3vh, 1.9vw);
    }

    .phase {
      text-align: end;
    }

    .winners {
      margin-block: auto;
    }
  }

  @media (min-width: 1600px) {
    .winners {
      zoom: 1.6;
    }
  }
</style>
