<!-- @component One tap to lay several cards: "All three 7s". -->
<script lang="ts">
  import { suitOf } from "../art/cards.ts";
  import { cardName, rankLabel } from "../art/names.ts";
  import Suit from "../art/Suit.svelte";
  import { t } from "../i18n/index.ts";
  import { changing } from "../ui/presses.ts";
  import { useScene } from "./context.ts";
  import type { Bundle } from "./input/selection.ts";
  import { listOf } from "./words.ts";

  const { bundles, transfer }: { bundles: Bundle[]; transfer: boolean } = $props();
  const scene = useScene();

  /** About how many pixels these take on a phone: a letter, a chip's edges, the instruction. */
  const WIDTH = { letter: 8, edges: 32, instruction: 104 };
  const needed = $derived(
    bundles.reduce(
      (sum, bundle) => sum + phrase(bundle).length * WIDTH.letter + WIDTH.edges,
      WIDTH.instruction,
    ),
  );
  const brief = $derived(
    bundles.length > 1 && needed * scene.zones.unit > scene.zones.prompt.width,
  );
  const offered = $derived(bundles.map(({ cards }) => cards).join(" "));

  function phrase({ cards, rank, whole }: Bundle): string {
    const count = cards.length;
    if (!rank) return t("table.chip.mixed", { count });
    const values = { count, whole: String(whole), ranks: t("table.chip.ranks", { rank }) };
    if (transfer) return t("table.chip.transfer", values);
    return t("table.chip.attack", { ...values, male: String("JKA".includes(rank)) });
  }

  function isHinted({ cards }: Bundle): boolean {
    const { hinted } = scene;
    return hinted.length === cards.length && cards.every((card) => hinted.includes(card));
  }
</script>

<div
  class={["chips", { tight: bundles.length > 4 }]}
  {@attach changing({ meaning: offered, expected: scene.isNew() })}
>
  {#each bundles as bundle (bundle.cards.join())}
    {const text = $derived(
      brief && bundle.rank ? `${rankLabel(bundle.rank)}×${bundle.cards.length}` : null,
    )}
    <button
      data-chip={bundle.cards.join(" ")}
      data-hint={isHinted(bundle) ? "" : undefined}
      aria-label="{text ?? phrase(bundle)}: {listOf(bundle.cards.map(cardName))}"
      onclick={() => scene.picker.layTogether(bundle.cards)}
    >
      <span class="chip">
        {text ?? phrase(bundle)}
        {#if bundle.rank && (!bundle.whole || bundles.length === 1)}
          <span class="suits">
            {#each bundle.cards as card (card)}<Suit suit={suitOf(card)} coloured />{/each}
          </span>
        {/if}
      </span>
    </button>
  {/each}
</div>

<style>
  .chips {
    display: flex;
    min-width: 0;
    overflow-x: auto;
    scrollbar-width: none;
  }

  /* The button is taller than the chip that it shows, for the sake of thumbs. */
  button {
    flex: none;
    min-height: 44px;
    padding: 0 0.25em;
    border: 0;
    border-radius: 2em;
    outline-offset: -3px;
    background: none;
    cursor: pointer;
  }

  .chip {
    display: flex;
    gap: 0.4em;
    align-items: center;
    padding: 0.4em 0.8em;
    border-radius: 2em;
    background: var(--paper);
    box-shadow: 0 1px 3px #0007;
    color: var(--on-brass);
    font-size: 0.9em;
    font-weight: 650;
  }

  .tight button {
    padding: 0 2px;
  }

  .tight .chip {
    padding-inline: 0.5em;
  }

  .suits {
    display: flex;
    gap: 1px;
  }

  [data-hint] .chip {
    box-shadow: 0 0 0 3px var(--good);
  }
</style>
