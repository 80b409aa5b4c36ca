<!-- @component Under a review's table: the two moves, and the way from choice to choice. -->
<script lang="ts">
  import ChevronLeft from "@lucide/svelte/icons/chevron-left";
  import ChevronRight from "@lucide/svelte/icons/chevron-right";
  import RotateCcw from "@lucide/svelte/icons/rotate-ccw";
  import type { Move } from "../game/boundary.ts";
  import { t } from "../i18n/index.ts";
  import { isForTable } from "../table/input/keyboard.ts";
  import { clamp } from "../table/layout/geometry.ts";
  import MoveText from "../table/MoveText.svelte";
  import Chances from "./Chances.svelte";
  import type { Choice, Reviewing } from "./review.svelte.ts";

  interface Props {
    review: Reviewing;
    choice: Choice;
    at: number;
    /** The move that lies on the table. */
    shown: Move;
    charted: boolean;
    onexplain: () => void;
    onretry: () => void;
  }

  let {
    review,
    choice,
    at = $bindable(),
    shown = $bindable(),
    charted,
    onexplain,
    onretry,
  }: Props = $props();

  const STEPS: Record<string, number> = { ArrowLeft: -1, ArrowRight: 1, Home: -1e6, End: 1e6 };

  const last = $derived(review.choices.length - 1);
  const step = (by: number) => (at = clamp(at + by, 0, last));

  function onkeydown(event: KeyboardEvent): void {
    const by = STEPS[event.key];
    if (!by || !isForTable(event)) return;
    event.preventDefault();
    step(by);
  }
</script>

<svelte:window {onkeydown} />

{#snippet option(name: string, move: Move)}
  <button class={name} aria-pressed={shown === move} onclick={() => (shown = move)}>
    <small>{t(`coach.review.${name}`)}</small>
    <MoveText {move} board={choice.frame.board} />
  </button>
{/snippet}

<div class="stepper">
  {#if charted}
    <div class="strip"><Chances {review} {at} slim onpick={(index) => (at = index)} /></div>
  {/if}
  <div class="moves">
    {@render option("played", choice.move)}
    {#if choice.better}
      {@render option("better", choice.better)}
      <button class="why" onclick={() => onexplain()}>{t("coach.explain")}</button>
    {/if}
  </div>
  <div class="buttons">
    <button
      class="button icon"
      aria-label={t("coach.review.previous")}
      aria-disabled={at === 0}
      onclick={() => step(-1)}
    >
      <ChevronLeft aria-hidden="true" />
    </button>
    <button class="button retry" onclick={() => onretry()}>
      <RotateCcw size={16} aria-hidden="true" />{t("coach.review.retry")}
    </button>
    <button
      class="button icon primary"
      aria-label={t("coach.review.next")}
      aria-disabled={at === last}
      onclick={() => step(1)}
    >
      <ChevronRight aria-hidden="true" />
    </button>
  </div>
</div>

<style>
  .stepper {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 5px;
    padding: 5px;
    border-radius: 18px;
    background: var(--plate);
  }

  @media (max-height: 760px) {
    .strip {
      display: none;
    }
  }

  .moves,
  .buttons {
    display: flex;
    gap: 5px;
  }

  .moves button {
    display: grid;
    flex: 1 1 auto;
    place-content: center;
    min-height: 48px;
    padding: 2px 6px;
    border: 2px solid transparent;
    border-radius: 13px;
    background: #ffffff12;
    font-size: 0.875rem;
    line-height: 1.2;
    cursor: pointer;
  }

  .moves .why {
    flex: none;
    padding-inline: 8px;
    color: var(--brass);
    font-weight: 600;
  }

  .played {
    --own: var(--mark);
  }

  .better {
    --own: var(--good);
  }

  .moves [aria-pressed="true"] {
    border-color: var(--own);
    background: none;
  }

  small {
    color: var(--own);
    font-size: 0.75rem;
    font-weight: 600;
  }

  .retry {
    flex: 1;
    min-width: 0;
    padding: 0 6px;
    font-size: 0.9375rem;
    line-height: 1.1;
  }

  .button.icon {
    width: 54px;
  }

  [aria-disabled="true"] {
    opacity: 0.45;
    cursor: default;
  }
</style>
