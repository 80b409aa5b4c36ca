<!-- @component A season: its time, and what each place on one ladder wins. -->
<script lang="ts">
  import ChevronDown from "@lucide/svelte/icons/chevron-down";
  import { t } from "../../i18n/index.ts";
  import Meter from "../../ui/Meter.svelte";
  import { isReal, tiersOf } from "../offers.ts";
  import type { Ladder, Season } from "../../game/boundary.ts";
  import { seasonDates, seasonName } from "../words.ts";
  import type { Calendar } from "./calendar.svelte.ts";
  import OfferList from "./OfferList.svelte";
  import RewardPicture from "./RewardPicture.svelte";
  import TimeLeft from "./TimeLeft.svelte";

  interface Props {
    calendar: Calendar;
    season: Season;
    ladder: Ladder;
    /** There is room to show the prizes unasked. */
    roomy: boolean;
    onchoose: (season: string) => void;
  }

  const { calendar, season, ladder, roomy, onchoose }: Props = $props();

  const GLIMPSED = 5;

  const { starts, ends, phase } = $derived(season);
  const tiers = $derived(tiersOf(season.prizes, ladder));
  const offers = $derived([...new Set(tiers.flatMap(({ rewards }) => rewards))]);
</script>

<section class="panel" data-testid="season">
  <header>
    <div class="name">
      <h2>{seasonName(season)}</h2>
      {#if calendar.seasons.length > 1}
        <ChevronDown size={20} />
        <select
          aria-label={t("ranking.season.choose")}
          value={season.id}
          onchange={(event) => onchoose(event.currentTarget.value)}
        >
          {#each calendar.seasons as other (other.id)}
            <option value={other.id}>{seasonName(other)}</option>
          {/each}
        </select>
      {/if}
    </div>
    <TimeLeft {season} now={calendar.now} />
  </header>
  {#if phase === "running"}<Meter value={(calendar.now - starts) / (ends - starts)} />{/if}

  <details open={roomy || phase === "upcoming"}>
    <summary>
      <span>{t(offers.length > 0 ? "ranking.prizes" : "ranking.season.terms")}</span>
      <span class="glimpse">
        {#each offers.slice(0, GLIMPSED) as reward (reward)}
          <RewardPicture {reward} size={28} />
        {/each}
      </span>
      <ChevronDown size={20} />
    </summary>
    <OfferList offers={season.prizes.filter((offer) => offer.ladder === ladder)} />
    <div class="terms hint">
      {#if offers.length === 0}<p>{t("ranking.season.noPrizes")}</p>{/if}
      <p>{seasonDates(season)}</p>
      <p>{t("ranking.season.needs", { count: season.min_games })}</p>
      {#if offers.some(isReal)}<p>{t("ranking.season.real")}</p>{/if}
    </div>
  </details>
  {#if calendar.next && phase === "running"}
    {const next = $derived(calendar.next)}
    <button class="next" onclick={() => onchoose(next.id)}>
      {t("ranking.season.next", { name: seasonName(next) })}
    </button>
  {/if}
</section>

<style>
  .panel {
    --meter-height: 5px;
    gap: 0;
    padding: 12px 16px 2px;
    border-color: #ecc36b4d;
    background: radial-gradient(120% 140px at 0 0, #ecc36b1f, transparent) var(--panel);
  }

  header {
    display: flex;
    flex-wrap: wrap;
    gap: 2px 12px;
    align-items: center;
    justify-content: space-between;
    margin-bottom: 8px;
  }

  .name,
  summary,
  .glimpse {
    display: flex;
    gap: 4px;
    align-items: center;
  }

  .name {
    position: relative;
    border-radius: 6px;
  }

  .name:has(:focus-visible) {
    outline: 3px solid var(--focus);
    outline-offset: 2px;
  }

  .panel :global(.lucide) {
    flex: none;
  }

  h2 {
    font-size: 1.2rem;
    overflow-wrap: anywhere;
  }

  /* The heading is what shows of it, since a select cannot wrap a long name. */
  select {
    position: absolute;
    inset: -10px 0;
    width: 100%;
    background: var(--panel);
    opacity: 0;
    cursor: pointer;
  }

  summary {
    gap: 8px;
    min-height: 46px;
    font-weight: 600;
    cursor: pointer;
  }

  summary::-webkit-details-marker {
    display: none;
  }

  summary > :first-child {
    flex: 1;
  }

  [open] .glimpse {
    display: none;
  }

  [open] > summary > :global(svg) {
    rotate: 180deg;
  }

  .terms {
    display: grid;
    gap: 6px;
    padding-block: 10px 14px;
    border-top: 1px solid var(--line);
  }

  .next {
    min-height: 44px;
    padding: 0;
    border: 0;
    border-top: 1px solid var(--line);
    background: none;
    color: var(--brass);
    font-size: 0.875rem;
    text-align: start;
    overflow-wrap: anywhere;
    cursor: pointer;
  }
</style>
