<!-- @component A card's face, as wide as its parent. Its owner gives it a name for screen readers. -->
<script lang="ts">
  import type { Card } from "../game/boundary.ts";
  import { settings } from "../settings/settings.svelte.ts";
  import { rankOf, suitOf } from "./cards.ts";
  import { cardPicture, currentDeck, type Deck } from "./decks.ts";
  import { rankLabel } from "./names.ts";
  import { pips } from "./pips.ts";
  import { SUIT_PATHS, suitColour } from "./suits.ts";

  interface Props {
    card: Card;
    /** Whether the index is large, where the place decides that. The colours stay the deck's. */
    large?: boolean;
    deck?: Deck;
  }

  const { card, large = settings.face === "large", deck = currentDeck() }: Props = $props();
  const { face } = $derived(settings);
  const rank = $derived(rankOf(card));
  const suit = $derived(suitOf(card));
  // Beside a large index there is no room for an ace's ornament.
  const picture = $derived(large && rank === "A" ? undefined : cardPicture(card, deck));
  /** A poker figure fills a frame and needs its corners cleared. A Russian one leaves them free. */
  const framed = $derived(picture && deck === "poker");
</script>

{#snippet pip(x: number, y: number, size: number, turn = 0)}
  <path d={SUIT_PATHS[suit]} transform="translate({x} {y}) scale({size / 100}) rotate({turn})" />
{/snippet}

{#snippet index(x: number, y: number, size: number, tenWidth: number)}
  <text
    {x}
    {y}
    font-size={size}
    textLength={rank === "10" ? tenWidth : undefined}
    lengthAdjust="spacingAndGlyphs"
  >
    {rankLabel(rank)}
  </text>
{/snippet}

{#snippet corner()}
  {#if framed}<path class="paper" d="M10 8H29V49a7 7 0 0 1-7 7H10Z" />{/if}
  {@render index(15.5, 28, 31, 25)}
  {@render pip(15.5, 43.5, 19)}
{/snippet}

<span class={["face", { large }]} data-face={face} data-deck={deck} aria-hidden="true">
  {#if picture}<img class={deck} src={picture} alt="" draggable="false" />{/if}
  <svg viewBox="0 0 100 140" fill={suitColour(suit, face)}>
    {#if large}
      {@render index(25, 42, 47, 41)}
      {@render pip(75, 26, 34)}
      {@render pip(19, 65, 25)}
      {#if picture}
        <rect class="frame" x="36" y="54" width="58" height="80" rx="3" />
      {:else}
        {@render pip(61, 103, 56)}
      {/if}
    {:else}
      {#if framed}
        <path class="frame" d="M29 11H85a3 3 0 0 1 3 3V84M71 129H15a3 3 0 0 1-3-3V56" />
      {:else if rank === "A" && picture}
        {@render pip(50, suit === "H" ? 72 : 69, 33)}
      {:else if rank === "A"}
        <g class="wreath">
          <circle cx="50" cy="70" r="29" stroke-width="0.8" />
          <circle cx="50" cy="70" r="32" stroke-width="1.8" pathLength="48" class="beads" />
          {#each [0, 180] as turn (turn)}
            <path
              transform="rotate({turn} 50 70)"
              d="M50 35c-1-7-9-10-12-6s3 7 4 3M50 35c1-7 9-10 12-6s-3 7-4 3M50 29q-4-6 0-12q4 6 0 12"
            />
          {/each}
        </g>
        {@render pip(50, suit === "H" ? 72 : 69, 42)}
      {:else}
        {#each pips(rank) as { x, y, size } (`${x} ${y}`)}
          {@render pip(x, y, size, y > 70 ? 180 : 0)}
        {/each}
      {/if}
      {@render corner()}
      <g transform="rotate(180 50 70)">{@render corner()}</g>
    {/if}
  </svg>
</span>

<style>
  .face {
    position: relative;
    display: block;
    width: 100%;
    aspect-ratio: 5 / 7;
    border-radius: 8% / 5.7%;
    background: var(--paper);
    box-shadow: inset 0 0 0 1px #4a3a1c47;
    user-select: none;
    pointer-events: none;
  }

  svg {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
  }

  img {
    position: absolute;
  }

  .russian {
    inset: 0;
    width: 100%;
    height: 100%;
  }

  .poker {
    top: 7.86%;
    left: 12%;
    width: 76%;
    height: 84.28%;
    border-radius: 4% / 2.5%;
  }

  .large {
    overflow: clip;
  }

  /* The upper figure only, enlarged. */
  .large .russian {
    top: 35.6%;
    left: 1.6%;
    width: 122.9%;
    height: 122.9%;
    clip-path: inset(2.43% 24.8% 51.05% 28% round 2.4% / 1.7%);
  }

  .large .poker {
    top: 38.57%;
    left: 14%;
    width: 96%;
    height: 57.14%;
    object-fit: cover;
    object-position: top;
    clip-path: inset(0 16.7% 0 22.9% round 3%);
  }

  text {
    font-family: var(--font-display);
    font-weight: 600;
    letter-spacing: -0.04em;
    text-anchor: middle;
  }

  .paper {
    fill: var(--paper);
  }

  .frame,
  .wreath {
    fill: none;
    stroke: #b98f36;
    stroke-linecap: round;
  }

  .beads {
    stroke-dasharray: 0 1;
  }
</style>
