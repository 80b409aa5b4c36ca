<!-- @component The line above the hand: what to do, why not, and the room left in the bout. -->
<script lang="ts">
  import X from "@lucide/svelte/icons/x";
  import { rankOf, suitOf } from "../art/cards.ts";
  import { rankLabel } from "../art/names.ts";
  import Suit from "../art/Suit.svelte";
  import { t } from "../i18n/index.ts";
  import Chips from "./Chips.svelte";
  import { useScene } from "./context.ts";
  import { bundles } from "./input/selection.ts";
  import { at } from "./layout/place.ts";
  import { briefRequest, heldAnswer, request, situation } from "./words.ts";

  const scene = useScene();
  const { stage, picker } = scene;
  const { board, frame } = $derived(scene);

  const REFUSAL_LIFE = 2600;

  const several = $derived(stage.choices?.several);
  const choosing = $derived(picker.aimed !== null || picker.selected.length > 0);
  const chips = $derived(
    several && !choosing && !stage.hasAnswered ? bundles(several, board.trump) : [],
  );
  const lowest = $derived(stage.event?.kind === "first" ? stage.event.card : null);
  const covered = $derived(scene.hinted.length > 0 || stage.held.cards.length > 0);
  const text = $derived.by(() => {
    if (picker.aimed) return t("table.ask.where");
    if (choosing) return t("table.ask.more");
    if (stage.hasAnswered) return heldAnswer(stage.held, board);
    if (chips.length > 0) return briefRequest(board);
    if (stage.choices) return request(stage.choices, board);
    // A replay or a finished lesson stands still on the viewer's turn, and asks for nothing.
    if (board.turn === frame.seat && !stage.busy && !stage.pending) return "";
    return situation(board, stage.event, frame);
  });

  $effect(() => {
    if (!stage.refusal) return;
    const timer = setTimeout(() => (stage.refusal = null), REFUSAL_LIFE);
    return () => clearTimeout(timer);
  });
</script>

<div class="prompt" {@attach at(scene.zones.prompt)}>
  {#if stage.refusal}<p class="refusal" data-testid="refusal">{t(stage.refusal.key)}</p>{/if}
  <div class={["lines", { aside: chips.length > 0 }]}>
    <p class={["text", { own: stage.choices }]} data-testid="prompt">{text}</p>
    {#if lowest && !choosing && chips.length < 2}
      <p class="room" data-testid="lowest-trump">
        {t("table.lowest_trump")}
        <b>{rankLabel(rankOf(lowest))}<Suit suit={suitOf(lowest)} coloured /></b>
      </p>
    {/if}
    {#if board.table.length > 0 && board.turn !== null && !choosing && frame.rules.throwers !== "nobody"}
      <p class={["room", { covered }]} data-testid="room">
        {t(chips.length > 0 ? "table.room_short" : "table.room", { count: board.room })}
      </p>
    {/if}
  </div>
  {#if chips.length > 0}<Chips bundles={chips} transfer={several?.kind === "transfer"} />{/if}
  {#if choosing}
    <button aria-label={t("table.cancel")} onclick={() => picker.cancel()}>
      <X size="1.2em" aria-hidden="true" />
    </button>
  {/if}
</div>

<style>
  .prompt {
    display: flex;
    gap: 0.5em;
    align-items: center;
    justify-content: center;
    line-height: 1.25;
    text-align: center;
  }

  .lines {
    min-width: 0;
    text-shadow: 0 1px 3px #0008;
  }

  .aside {
    flex: none;
    white-space: nowrap;
  }

  .text {
    min-height: 1.25em;
    font-size: 0.95em;
  }

  .own {
    font-weight: 650;
  }

  .room {
    font-size: 0.78em;
    white-space: nowrap;
  }

  /* The arrow over a hinted card, and a held card, reach into this line. */
  .covered {
    visibility: hidden;
  }

  b {
    display: inline-flex;
    gap: 0.1em;
    align-items: center;
    padding: 0 0.35em;
    border-radius: 0.3em;
    background: var(--paper);
    color: var(--on-brass);
    font-family: var(--font-display);
    text-shadow: none;
  }

  /* Over the line, not in its place. */
  .refusal {
    position: absolute;
    bottom: 100%;
    z-index: var(--layer-air);
    pointer-events: none;
    padding: 0.35em 0.9em;
    border-radius: 1.1em;
    background: #4a1510;
    box-shadow: inset 0 0 0 1px var(--bad);
    font-size: 0.9em;
    font-weight: 600;
  }

  button {
    display: grid;
    flex: none;
    place-items: center;
    width: 44px;
    height: 44px;
    border: 4px solid transparent;
    border-radius: 50%;
    background: var(--plate) padding-box;
    cursor: pointer;
  }
</style>
