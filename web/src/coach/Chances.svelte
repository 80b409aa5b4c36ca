<!-- @component The chance before each choice and, at the right edge, the result. -->
<script lang="ts">
  import { t } from "../i18n/index.ts";
  import Mark from "./Mark.svelte";
  import type { Reviewing } from "./review.svelte.ts";
  import { percent } from "./words.ts";

  interface Props {
    review: Reviewing;
    /** The choice that is on the table. */
    at: number | null;
    /** A strip without its scale. */
    slim?: boolean;
    onpick: (index: number) => void;
  }

  const { review, at, slim = false, onpick }: Props = $props();

  const { choices, chances, turning } = $derived(review);
  /** While it is drawn, the line leaves room for the moves still to be graded. */
  const waiting = $derived((review.turns?.length ?? 0) - review.graded);
  const step = $derived(100 / Math.max(chances.length - 1 + waiting, 1));
  const line = $derived(chances.map((chance, i) => `${i * step},${100 - 100 * chance}`).join(" "));
  const label = $derived(
    `${t("coach.review.chart")}: ${chances.map((chance) => `${percent(chance)}%`).join(", ")}`,
  );
</script>

<div class={["chart", { slim }]} data-testid="chances">
  {#if !slim}
    <div class="scale" aria-hidden="true"><span>100%</span><span>50%</span><span>0%</span></div>
  {/if}
  <div class="plot">
    <svg viewBox="0 0 100 100" preserveAspectRatio="none" role="img" aria-label={label}>
      {#if turning >= 0}<rect x={turning * step} width={step} height="100" />{/if}
      <path class="grid" d="M0 0H100M0 100H100" />
      <path class="grid even" d="M0 50H100" />
      {#if chances.length > 0}
        <polygon points="0,100 {line} {(chances.length - 1) * step},100" />
        <polyline points={line} />
      {/if}
      {#if at !== null}<path class="cursor" d="M{at * step} 0V100" />{/if}
    </svg>
    <!-- A short cut for pointers. The list of choices does the same for everyone. -->
    <div aria-hidden="true">
      {#each choices as { index, chance, verdict, better }, number (index)}
        <button
          tabindex="-1"
          title="{number + 1}. {t(`coach.verdict.${verdict}`)}, {percent(chance)}%"
          style:left="{(number - 0.5) * step}%"
          style:width="{step}%"
          onclick={() => onpick(number)}
        >
          <span class={["point", { current: number === at }]} style:top="{100 - 100 * chance}%">
            {#if better}<Mark {verdict} />{/if}
          </span>
        </button>
      {/each}
    </div>
  </div>
</div>

<style>
  .chart {
    display: flex;
    gap: 12px;
    height: clamp(110px, 16vh, 170px);
    padding: 10px 10px 10px 0;
    overflow: clip;
  }

  .slim {
    height: 52px;
    padding: 8px 12px;
  }

  .scale {
    display: grid;
    align-content: space-between;
    margin-block: -0.5em;
    color: var(--ink-soft);
    font-size: 0.6875rem;
    line-height: 1;
    text-align: right;
  }

  .plot {
    position: relative;
    flex: 1;
  }

  svg {
    position: absolute;
    width: 100%;
    height: 100%;
    overflow: visible;
    fill: none;
  }

  svg * {
    vector-effect: non-scaling-stroke;
  }

  rect {
    fill: #ffffff1c;
  }

  .grid {
    stroke: var(--line);
  }

  .even {
    stroke: #ffffff4d;
    stroke-dasharray: 3 4;
  }

  polygon {
    fill: #ecc36b26;
  }

  polyline {
    stroke: var(--brass);
    stroke-width: 2;
    stroke-linejoin: round;
  }

  .cursor {
    stroke: var(--ink);
  }

  button {
    position: absolute;
    top: 0;
    height: 100%;
    padding: 0;
    border: 0;
    outline: none;
    background: none;
    cursor: pointer;
  }

  .point {
    position: absolute;
    left: 50%;
    z-index: 1;
    display: grid;
    min-width: 5px;
    min-height: 5px;
    border-radius: 50%;
    background: var(--brass);
    font-size: 0.8125rem;
    translate: -50% -50%;
  }

  .slim .point {
    font-size: 0.625rem;
  }

  .current,
  button:hover .point {
    box-shadow: 0 0 0 2px var(--ink);
  }
</style>
