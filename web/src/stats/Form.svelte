<!-- @component Form over time: the latest results, and a chart of the win rate or the points. -->
<script lang="ts">
  import type { Summary } from "../game/boundary.ts";
  import { t } from "../i18n/index.ts";
  import { ticksAround } from "../profile/chart.ts";
  import LineChart from "../profile/LineChart.svelte";
  import { number, percent } from "../profile/words.ts";
  import Segmented from "../ui/Segmented.svelte";
  import { formLine, gamesInWindow, type Measure, type Range } from "./form.ts";
  import ResultMark from "./ResultMark.svelte";

  const { summary }: { summary: Summary } = $props();

  const LATEST = 10;

  let measure = $state<Measure>("rate");
  let range = $state<Range>("recent");

  const names = $derived({ rate: t("stats.rate"), points: t("career.points") });
  const line = $derived(formLine(summary, measure, range));
  const isRate = $derived(measure === "rate");
</script>

<section class="panel">
  <h2>{t("stats.form")}</h2>
  <div class="latest" role="group" aria-label={t("stats.form.latest")}>
    {#each summary.results.slice(-LATEST) as result, index (index)}<ResultMark {result} />{/each}
  </div>
  <LineChart
    name={names[measure]}
    {line}
    ticks={isRate ? [0, 0.25, 0.5, 0.75, 1] : ticksAround(line.map(({ value }) => value))}
    format={isRate ? percent : number}
  />
  <div class="choices">
    <Segmented
      label={t("stats.form.measure")}
      options={(["rate", "points"] as const).map((value) => ({ value, label: names[value] }))}
      value={measure}
      onchange={(value) => (measure = value)}
    />
    {#if summary.games > summary.recent.length}
      <Segmented
        label={t("stats.form.range")}
        options={(["recent", "all"] as const).map((value) => ({
          value,
          label: t(`stats.form.${value}`, { count: summary.recent.length }),
        }))}
        value={range}
        onchange={(value) => (range = value)}
      />
    {/if}
  </div>
  {#if isRate}
    <p class="hint">{t("stats.form.window", { count: gamesInWindow(summary, range) })}</p>
  {/if}
</section>

<style>
  .latest {
    display: flex;
    gap: 4px;
  }

  .choices {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 220px), 1fr));
    gap: 8px;
  }

  .choices :global(legend) {
    position: absolute;
    clip-path: inset(50%);
  }
</style>
