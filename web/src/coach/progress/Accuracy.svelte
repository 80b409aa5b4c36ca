<!-- @component The accuracy of each reviewed game, and which way it is going. -->
<script lang="ts">
  import { t } from "../../i18n/index.ts";
  import { ticksAround } from "../../profile/chart.ts";
  import LineChart from "../../profile/LineChart.svelte";
  import { percent } from "../../profile/words.ts";
  import type { NotedGame } from "../notebook.svelte.ts";
  import { ENOUGH_GAMES, telling, trendOf } from "./sums.ts";

  const { games }: { games: NotedGame[] } = $props();

  const trend = $derived(trendOf(games));
  const line = $derived(
    telling(games)
      .reverse()
      .map(({ entry, notes }, index) => ({
        games: index + 1,
        time: entry.finished,
        value: notes.accuracy ?? 0,
      })),
  );
  const ticks = $derived(ticksAround([90, 100, ...line.map(({ value }) => value)]));
</script>

<section class="panel" data-testid="trend">
  <h2>{t("coach.review.accuracy")}</h2>
  {#if trend}
    <p>{t(`progress.trend.${trend.direction}`)} {t("progress.trend", { ...trend })}</p>
  {:else}
    <p>{t("progress.trend.few", { have: line.length, need: ENOUGH_GAMES })}</p>
  {/if}
  {#if line.length > 1}
    <LineChart
      name={t("coach.review.accuracy")}
      {line}
      {ticks}
      format={(value) => percent(value / 100)}
    />
  {/if}
  <p class="hint">{t("progress.trend.about")}</p>
</section>
