<!-- @component Another player's cards face up: their corners or, where room is short, a list. -->
<script lang="ts">
  import CardFace from "../art/CardFace.svelte";
  import { rankOf, suitOf, SUITS } from "../art/cards.ts";
  import { cardName, rankLabel } from "../art/names.ts";
  import Suit from "../art/Suit.svelte";
  import { suitColour } from "../art/suits.ts";
  import type { Card } from "../game/boundary.ts";
  import { settings } from "../settings/settings.svelte.ts";
  import { useScene } from "./context.ts";
  import type { Rect } from "./layout/geometry.ts";
  import { CORNER, cornersWidth, LEAST_CARD, LIST, listSize } from "./layout/open.ts";
  import { at } from "./layout/place.ts";
  import { sortHand } from "./layout/sort.ts";
  import { listOf } from "./words.ts";

  const { cards, zone }: { cards: Card[]; zone: Rect } = $props();
  const scene = useScene();

  const sorted = $derived(sortHand(cards, scene.board.trump, settings));
  const cardWidth = $derived(cornersWidth(cards.length, zone, scene.zones.unit));
  const suits = $derived(
    SUITS.map((suit) => ({ suit, held: sorted.filter((card) => suitOf(card) === suit) })).filter(
      ({ held }) => held.length > 0,
    ),
  );
</script>

<div class="open" role="img" aria-label={listOf(sorted.map(cardName))} {@attach at(zone)}>
  {#if cardWidth >= LEAST_CARD}
    {#each sorted as card (card)}
      <div
        class="corner"
        data-card={card}
        style:width="{cardWidth * CORNER.width}px"
        style:height="{cardWidth * CORNER.height}px"
      >
        <div style:width="{cardWidth}px"><CardFace {card} large={false} /></div>
      </div>
    {/each}
  {:else}
    {const lengths = $derived(suits.map(({ held }) => held.length))}
    <div class="list" style:font-size="{listSize(lengths, zone)}px" style:--cell="{LIST.cell}em">
      {#each suits as { suit, held } (suit)}
        <div class="suit" style:color={suitColour(suit, settings.face)}>
          <span><Suit {suit} /></span>
          {#each held as card (card)}
            <span class={{ ten: rankOf(card) === "10" }} data-card={card}>
              {rankLabel(rankOf(card))}
            </span>
          {/each}
        </div>
      {/each}
    </div>
  {/if}
</div>

<style>
  .open {
    display: flex;
    flex-wrap: wrap;
    gap: 1px;
    place-content: start center;
  }

  .corner,
  .list {
    overflow: hidden;
    border-radius: 4px;
    background: var(--paper);
    box-shadow: 0 1px 3px #0008;
  }

  .list,
  .suit {
    display: flex;
    flex-wrap: wrap;
  }

  .list {
    max-width: calc(100% - 4px);
    padding: 1px;
    font-family: var(--font-display);
    font-weight: 650;
    line-height: 1;
  }

  span {
    display: flex;
    align-items: center;
    justify-content: center;
    width: var(--cell);
    height: 1em;
  }

  span :global(svg) {
    width: 0.8em;
  }

  .ten {
    letter-spacing: -0.08em;
    scale: 0.75 1;
  }
</style>
