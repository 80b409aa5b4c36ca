<!-- @component A tournament on a wall. It needs no guest and no hand: long lists turn by themselves. -->
<script lang="ts">
  import Maximize from "@lucide/svelte/icons/maximize";
  import type { TournamentPage, TournamentTable } from "../../game/boundary.ts";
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
  const ROWS = 16;
  /** About this many names fit in the list of tables. */
  const NAMES = 16;

  // The wall is everyone's, so it shows only what a stranger may see.
  const following = new Following(() =>
    askApi("tournaments/{code}", { code }, { asStranger: true }),
  );
  const { page, problem } = $derived(following);
  const turn = $derived(Math.floor(now() / TURN_MS));

  function inTurn<Item>(items: Item[], size: number): Item[] {
    const start = (turn % Math.max(1, Math.ceil(items.length / size))) * size;
    return items.slice(start, start + size);
  }

  /** If not all fit, those that the round waits for. */
  function tablesShown({ tables, rules, playing }: TournamentPage): TournamentTable[] {
    const fit = Math.floor(NAMES / rules.players);
    const crowded = tables.length > fit && playing > 0;
    return inTurn(crowded ? tables.filter(({ points }) => !points) : tables, fit);
  }

  $effect(stayAwake);
</script>

<main class={page?.phase} data-testid="projector">
  {#if page}
    {const rows = $derived(inTurn(page.standings, page.phase === "finished" ? ROWS : 2 * ROWS))}
    <header>
      <div>
        <h1><bdi>{nameOf(page)}</bdi></h1>
        <p class="soft">
          {formatOf(page)} · <RulesSummary rules={page.rules} brief tables /> ·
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
      {#if page.round}<p class="soft ties">{t("tournament.help.ties.brief")}</p>{/if}
    </div>
    <aside>
      <div class="winners"><Winners {page} /></div>
      {#if page.phase === "running"}
        <Tables tables={tablesShown(page)} teams={page.rules.teams} />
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
    --row: 1.66em;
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
    min-width: 0;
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
    display: flex;
    flex-wrap: wrap;
    gap: 0.4em 1em;
    align-content: space-between;
    font-size: 0.85em;
  }

  .standings > div {
    flex: 1 1 15em;
  }

  .ties {
    width: 100%;
    font-size: 0.7em;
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

    main.finished {
      grid-template-columns: repeat(2, minmax(0, 1fr));
    }

    /* A second line would push the standings off the wall. */
    h1 {
      overflow: hidden;
      text-overflow: ellipsis;
      white-space: nowrap;
    }

    .phase {
      text-align: end;
    }

    .winners {
      margin-block: auto;
    }
  }

  @media (min-width: 1200px) {
    .winners {
      zoom: 1.5;
    }
  }

  @media (min-width: 1800px) {
    .winners {
      zoom: 2.2;
    }
  }
</style>
