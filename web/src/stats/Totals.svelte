<!-- @component The whole career in figures, around a ring of its results. -->
<script lang="ts">
  import type { Summary } from "../game/boundary.ts";
  import { t } from "../i18n/index.ts";
  import { number, percent } from "../profile/words.ts";

  const { summary }: { summary: Summary } = $props();

  const tally = $derived(
    summary.tallies.all ?? { games: 0, win: 0, draw: 0, loss: 0, given: 0, received: 0 },
  );
  const share = (count: number) => count / (tally.games || 1);
  const others = $derived({
    streak: summary.streak,
    bestStreak: summary.best_streak,
    given: tally.given,
    received: tally.received,
  });
</script>

<section class="panel">
  <div class="results">
    <div
      class={["ring", { filled: tally.games > 0 }]}
      style:--wins="{share(tally.win)}turn"
      style:--draws="{share(tally.win + tally.draw)}turn"
    >
      <p>
        <b data-testid="games-played">{tally.games}</b>
        <span class="hint">{t("stats.games", { count: tally.games })}</span>
      </p>
    </div>
    <dl class="legend">
      {#each ["win", "draw", "loss"] as const as result (result)}
        <div class={result}>
          <dt>{t(`stats.${result}`)}</dt>
          <dd data-testid="stats-{result}">{number(tally[result])}</dd>
          <dd class="hint">{percent(share(tally[result]))}</dd>
        </div>
      {/each}
    </dl>
  </div>
  <dl class="tiles">
    {#each Object.entries(others) as [name, value] (name)}
      <div>
        <dt class="hint">{t(`stats.${name}`)}</dt>
        <dd data-testid="stats-{name}">{number(value)}</dd>
      </div>
    {/each}
  </dl>
</section>

<style>
  dl,
  dd {
    margin: 0;
  }

  .results {
    display: flex;
    flex-wrap: wrap;
    gap: 12px;
    align-items: center;
    justify-content: center;
  }

  .ring {
    /* With `aspect-ratio` in place of a height, WebKit adds the padding twice. */
    --size: clamp(96px, 70vw - 150px, 124px);
    flex: none;
    width: var(--size);
    height: var(--size);
    padding: 11px;
    border-radius: 50%;
    background: var(--line);
  }

  .filled {
    background: conic-gradient(
      var(--good) var(--wins),
      var(--ink-soft) 0 var(--draws),
      var(--bad) 0
    );
  }

  .ring p {
    display: grid;
    place-content: center;
    height: 100%;
    border-radius: 50%;
    background: var(--panel);
    text-align: center;
  }

  b,
  dd:not(.hint) {
    font: 700 1.25rem/1.15 var(--font-display);
  }

  b {
    font-size: 1.75rem;
  }

  .legend {
    display: grid;
    flex: 1;
    grid-template-columns: 1fr auto auto;
    gap: 8px;
  }

  .legend div {
    display: grid;
    grid-column: 1 / -1;
    grid-template-columns: subgrid;
    align-items: baseline;
    padding-left: 8px;
    border-left: 4px solid var(--ink-soft);
    font-size: 0.9375rem;
    white-space: nowrap;
  }

  .legend .win {
    border-color: var(--good);
  }

  .legend .loss {
    border-color: var(--bad);
  }

  .legend dd {
    text-align: right;
  }

  .tiles {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 8px;
  }

  .tiles div {
    display: flex;
    flex-direction: column-reverse;
    justify-content: start;
    padding: 8px 10px;
    border-radius: 10px;
    background: #0000002e;
  }

  .tiles dd {
    color: var(--brass);
    font-size: 1.5rem;
  }
</style>
