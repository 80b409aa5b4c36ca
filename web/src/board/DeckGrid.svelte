<!-- @component The whole deck under the thumb, a suit to a row. -->
<script lang="ts">
  import { SUITS } from "../art/cards.ts";
  import { cardName, rankLabel } from "../art/names.ts";
  import Suit from "../art/Suit.svelte";
  import { suitColour } from "../art/suits.ts";
  import type { Card, Draft } from "../game/boundary.ts";
  import { t } from "../i18n/index.ts";
  import { settings } from "../settings/settings.svelte.ts";
  import { moveFocus } from "../table/input/keyboard.ts";
  import { isSame, placeOf, ranksIn, type Place } from "./draft.ts";

  const { draft, place, ontap }: { draft: Draft; place: Place; ontap: (card: Card) => void } =
    $props();

  const ranks = $derived(ranksIn(draft.rules.deck));
  let grid: HTMLElement;
</script>

<div
  role="group"
  aria-label={t("board.edit.deck")}
  data-testid="deck"
  style:--ranks={ranks.length}
  bind:this={grid}
>
  {#each SUITS as suit (suit)}
    {#each ranks as rank (rank)}
      {const card = rank + suit}
      {const lies = $derived(placeOf(draft, card))}
      <button
        class={{ placed: lies }}
        data-card={card}
        aria-label={cardName(card)}
        aria-pressed={isSame(lies, place)}
        style:color={suitColour(suit, settings.face)}
        onclick={() => ontap(card)}
        onkeydown={(event) => moveFocus(event, [...grid.querySelectorAll("button")])}
      >
        {rankLabel(rank)}<Suit {suit} />
      </button>
    {/each}
  {/each}
</div>

<style>
  div {
    position: relative;
    display: grid;
    grid-template-columns: repeat(var(--ranks), minmax(0, 1fr));
    gap: clamp(1px, 27px / var(--ranks), 4px);
  }

  button {
    display: grid;
    place-content: center;
    place-items: center;
    height: clamp(36px, 5.6dvh, 64px);
    padding: 0;
    border: 0;
    border-radius: 6px;
    outline-offset: -3px;
    background: var(--paper);
    font: 700 clamp(0.9rem, 2.1dvh, 1.3rem) / 1.05 var(--font-display);
    letter-spacing: -0.04em;
    cursor: pointer;
    user-select: none;
  }

  .placed {
    opacity: 0.28;
  }

  [aria-pressed="true"] {
    background: var(--brass);
    box-shadow:
      inset 0 0 0 2px var(--on-brass),
      0 0 0 1px var(--brass);
    opacity: 1;
  }
</style>
