<!-- @component The trumps that the player was dealt, beside what a fair shuffle gives. -->
<script lang="ts">
  import type { Summary } from "../game/boundary.ts";
  import { t } from "../i18n/index.ts";
  import { INTACT } from "../profile/verdicts.ts";
  import { number } from "../profile/words.ts";

  const { summary }: { summary: Summary } = $props();

  /** With fewer deals the sum is too far from a bell curve for the range below to hold. */
  const ENOUGH_DEALS = 10;
  /** This many standard deviations on either side take in 19 cases of 20. */
  const USUAL = 1.96;

  const sum = (values: number[]) => values.reduce((total, value) => total + value, 0);
  const trumpsIn = (hands: number[]) => sum(hands.map((count, trumps) => count * trumps));

  const deals = $derived(sum(summary.trumps_dealt));
  const dealt = $derived(trumpsIn(summary.trumps_dealt));
  const expected = $derived(trumpsIn(summary.trumps_expected));
  const spread = $derived(USUAL * Math.sqrt(summary.trumps_variance));
  const [low, high] = $derived([Math.round(expected - spread), Math.round(expected + spread)]);
  const luck = $derived(
    deals < ENOUGH_DEALS ? "early" : dealt < low ? "low" : dealt > high ? "high" : "usual",
  );
  const tallest = $derived(Math.max(...summary.trumps_dealt, ...summary.trumps_expected));
  const fair = $derived(INTACT.reduce((sum, verdict) => sum + (summary.verdicts[verdict] ?? 0), 0));
  const failed = $derived(summary.games - fair - (summary.verdicts.no_proof ?? 0));
</script>

<section class="panel">
  <h2>{t("stats.luck")}</h2>
  <dl>
    <div>
      <dt class="hint">{t("stats.luck.dealt")}</dt>
      <dd class="yours" data-testid="trumps-dealt">{number(dealt)}</dd>
    </div>
    <div>
      <dt class="hint">{t("stats.luck.expected")}</dt>
      <dd data-testid="trumps-expected">{number(expected, 1)}</dd>
    </div>
  </dl>
  <p>{t(`stats.luck.${luck}`, { count: deals, low, high })}</p>
  {#if deals > 0}
    <figure>
      <div class="bars">
        {#each summary.trumps_dealt as hands, count (count)}
          {const usual = $derived(summary.trumps_expected[count] ?? 0)}
          <div
            role="img"
            aria-label={t("stats.luck.bar", { count, dealt: hands, expected: number(usual, 1) })}
          >
            <span class="pair">
              <span class="bar" style:height="{(100 * hands) / tallest}%"></span>
              <span class="bar usual" style:height="{(100 * usual) / tallest}%"></span>
            </span>
            {count}
          </div>
        {/each}
      </div>
      <figcaption class="hint">
        <span>{t("stats.luck.hands")}</span>
        <span><span class="bar key"></span>{t("stats.luck.yours")}</span>
        <span><span class="bar key usual"></span>{t("stats.luck.fair")}</span>
      </figcaption>
    </figure>
  {/if}
  {#if failed > 0}
    <p class="failed">{t("stats.luck.failed", { count: failed })}</p>
  {:else if fair > 0}
    <p class="checked">{t("stats.luck.checked", { count: fair })}</p>
  {/if}
</section>

<style>
  dl,
  dd,
  figure {
    margin: 0;
  }

  dl {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 12px;
  }

  dl div {
    display: flex;
    flex-direction: column-reverse;
    justify-content: start;
  }

  dd {
    font: 700 1.75rem/1.15 var(--font-display);
  }

  .yours {
    color: var(--brass);
  }

  p {
    font-size: 0.9375rem;
  }

  .bars {
    display: grid;
    grid-auto-columns: 1fr;
    grid-auto-flow: column;
    font-size: 0.8125rem;
    text-align: center;
  }

  .pair {
    display: flex;
    gap: 2px;
    align-items: end;
    justify-content: center;
    height: 96px;
    margin-bottom: 2px;
    border-bottom: 1px solid var(--line);
  }

  .bar {
    width: 32%;
    border-radius: 3px 3px 0 0;
    background: var(--brass);
  }

  .usual {
    background: #bfd0c426;
    box-shadow: inset 0 0 0 1px var(--ink-soft);
  }

  figcaption {
    display: flex;
    flex-wrap: wrap;
    gap: 0 14px;
    justify-content: center;
    font-size: 0.8125rem;
  }

  figcaption > :first-child {
    flex: 100%;
    text-align: center;
  }

  .key {
    display: inline-block;
    width: 10px;
    height: 10px;
    margin-right: 5px;
    border-radius: 2px;
  }

  .checked {
    color: var(--good);
  }

  .failed {
    color: var(--bad);
  }
</style>
