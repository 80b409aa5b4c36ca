<!-- @component The leaderboards: `#/ranking/SEASON/LADDER/me`, of which any tail may be left out. -->
<script lang="ts">
  import CircleHelp from "@lucide/svelte/icons/circle-question-mark";
  import Gift from "@lucide/svelte/icons/gift";
  import { onMount } from "svelte";
  import { MediaQuery } from "svelte/reactivity";
  import { t } from "../i18n/index.ts";
  import About from "../ranking/About.svelte";
  import Leaderboard from "../ranking/Leaderboard.svelte";
  import QueryStatus from "../ranking/QueryStatus.svelte";
  import { Calendar } from "../ranking/seasons/calendar.svelte.ts";
  import PrizeNews from "../ranking/seasons/PrizeNews.svelte";
  import SeasonCard from "../ranking/seasons/SeasonCard.svelte";
  import { ALL_TIME, LADDERS, type Ladder } from "../game/boundary.ts";
  import { go } from "../ui/router.svelte.ts";
  import Screen from "../ui/Screen.svelte";
  import Segmented from "../ui/Segmented.svelte";
  import { goOnline } from "./parts/online.svelte.ts";

  const { path }: { path: string[] } = $props();

  const calendar = new Calendar();
  const roomy = new MediaQuery("width >= 860px");
  let explaining = $state(false);

  const current = $derived(calendar.running?.id ?? ALL_TIME);
  const period = $derived(path[0] ?? current);
  const ladder: Ladder = $derived(path[1] === "table" ? "table" : "duel");
  const season = $derived(calendar.seasons.find(({ id }) => id === period));

  onMount(goOnline);

  // The choice is kept in the address, so that coming back from a player's page finds it.
  function show(...parts: string[]): void {
    go(["ranking", ...parts].join("/"), { replace: true });
  }
</script>

<Screen title={t("ranking.title")} wide>
  {#snippet tools()}
    <a
      class="button icon"
      href="#/online/prizes"
      aria-label={t("prizes.title")}
      title={t("prizes.title")}
    >
      <Gift size={22} />
    </a>
    <button
      class="button icon"
      aria-label={t("ranking.about")}
      title={t("ranking.about")}
      onclick={() => (explaining = true)}
    >
      <CircleHelp size={22} />
    </button>
  {/snippet}

  {#if calendar.query.value}
    <div class="ranking">
      <div class="column">
        <div class="choices">
          <Segmented
            label={t("stats.form.range")}
            options={[
              { value: "season", label: t("ranking.season") },
              { value: ALL_TIME, label: t("ranking.allTime") },
            ]}
            value={period === ALL_TIME ? ALL_TIME : "season"}
            onchange={(value) => show(value === ALL_TIME ? value : current, ladder)}
          />
          <Segmented
            label={t("setup.players")}
            options={LADDERS.map((value) => ({ value, label: t(`ranking.ladder.${value}`) }))}
            value={ladder}
            onchange={(value) => show(period, value)}
          />
        </div>
        {#if season}
          <SeasonCard
            {calendar}
            {season}
            {ladder}
            roomy={roomy.current}
            onchoose={(id) => show(id, ladder)}
          />
        {:else if period === ALL_TIME && roomy.current}
          <section class="panel">
            <h2>{t("ranking.allTime")}</h2>
            <p class="hint">{t("ranking.about.counts")}</p>
            <p class="hint">{t("ranking.about.provisional")}</p>
          </section>
        {/if}
      </div>
      <div class="column">
        {#if season?.phase !== "upcoming"}
          <Leaderboard
            season={period}
            {ladder}
            around={path[2] === "me"}
            open={period === ALL_TIME || period === current}
            onaround={(around) => {
              show(period, ladder, ...(around ? ["me"] : []));
              scrollTo(0, 0);
            }}
          />
        {/if}
      </div>
    </div>
  {:else}
    <QueryStatus problem={calendar.query.problem} onretry={calendar.query.refresh} />
  {/if}
</Screen>

{#if explaining}<About onclose={() => (explaining = false)} />{/if}
<PrizeNews />

<style>
  .ranking,
  .column {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 12px;
    align-items: start;
  }

  .choices {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(160px, 1fr));
    gap: 8px;
  }

  .choices :global(legend) {
    position: absolute;
    clip-path: inset(50%);
  }

  .choices :global(label) {
    flex-basis: auto;
  }

  @media (width >= 860px) {
    .ranking {
      grid-template-columns: 400px minmax(0, 1fr);
    }
  }
</style>
