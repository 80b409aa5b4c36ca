<!-- @component A player's rating on one ladder: its figures, and how it came about. -->
<script lang="ts">
  import { t } from "../i18n/index.ts";
  import { ticksAround } from "../profile/chart.ts";
  import LineChart from "../profile/LineChart.svelte";
  import { number, percent } from "../profile/words.ts";
  import Meter from "../ui/Meter.svelte";
  import Rating from "./Rating.svelte";
  import { whyUnplaced } from "./rows.ts";
  import type { Ladder, PlayerPage } from "../game/boundary.ts";
  import { placesName, seasonName } from "./words.ts";

  const { page, ladder }: { page: PlayerPage; ladder: Ladder } = $props();

  const record = $derived(page.ladders[ladder]);
  const line = $derived(record?.chart.map((point) => ({ ...point, value: point.rating })) ?? []);
</script>

<section class="panel" data-testid={ladder}>
  {#if record}
    {const provisional = $derived(record.games < record.min_games)}
    <header>
      <div>
        <h2>{t(`ranking.ladder.${ladder}`)}</h2>
        <p class="hint">
          {record.place === null
            ? t("ranking.provisional")
            : t("ranking.ofAllTime", { place: placesName(record.place) })}
        </p>
      </div>
      <Rating rating={record.rating} {provisional} />
    </header>
    {#if provisional}
      <div class="progress">
        <Meter value={record.games / record.min_games} />
        <p class="hint">{whyUnplaced(record, record.min_games)}</p>
      </div>
    {/if}
    <dl>
      <div>
        <dt>{t("ranking.games")}</dt>
        <dd>{number(record.games)}</dd>
      </div>
      <div>
        <dt>{t("ranking.losses")}</dt>
        <dd>{percent(record.losses / record.games)}</dd>
      </div>
      <div>
        <dt>{t("ranking.best")}</dt>
        <dd>{record.best}</dd>
      </div>
    </dl>
    {#if line.length > 1}
      <LineChart
        name={t("ranking.rating")}
        {line}
        ticks={ticksAround(line.map(({ value }) => value))}
        format={String}
      />
    {/if}
    {#if page.season && record.season}
      {const { place, rating } = $derived(record.season)}
      <a class="season" href="#/ranking/{page.season.id}/{ladder}">
        <span>
          {seasonName(page.season)}
          <span class="hint">
            {place === null ? whyUnplaced(record.season, page.season.min_games) : placesName(place)}
          </span>
        </span>
        <Rating {rating} {provisional} />
      </a>
    {/if}
  {:else}
    <div>
      <h2>{t(`ranking.ladder.${ladder}`)}</h2>
      <p class="hint">{t("ranking.noGames")}</p>
    </div>
  {/if}
</section>

<style>
  .panel {
    grid-template-columns: minmax(0, 1fr);
  }

  h2 {
    font-size: 1.15rem;
  }

  header,
  .season {
    display: flex;
    gap: 12px;
    align-items: center;
    justify-content: space-between;
  }

  header > :global(b) {
    color: var(--brass);
    font-size: 2rem;
    line-height: 1;
  }

  .progress {
    display: grid;
    gap: 6px;
  }

  dl {
    display: grid;
    grid-template-columns: repeat(3, minmax(0, 1fr));
    gap: 6px;
    margin: 0;
  }

  dl div,
  .season {
    padding: 8px 12px;
    border-radius: 10px;
    background: #0000002e;
  }

  dl div {
    display: flex;
    flex-direction: column-reverse;
    justify-content: flex-end;
    padding-inline: 4px;
    text-align: center;
  }

  dt {
    color: var(--ink-soft);
    font-size: 0.8125rem;
  }

  dd {
    margin: 0;
    font: 650 1.15rem var(--font-display);
  }

  /* The heading has the rating, so the chart's reading is only its caption. */
  .panel :global([data-testid="form-chart"] b) {
    color: var(--ink);
    font-size: 1rem;
  }

  .season {
    color: inherit;
    font-weight: 600;
    text-decoration: none;
    overflow-wrap: anywhere;
  }

  .season .hint {
    display: block;
    font-weight: 400;
  }

  .season > :global(b) {
    font-size: 1.125rem;
  }
</style>
