<!-- @component What a player is saying, as near to the middle of their seat as its zone allows. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import type { Rect } from "./layout/geometry.ts";
  import { at } from "./layout/place.ts";
  import type { SeatPlace } from "./layout/zones.ts";

  const { seat, zone, children }: { seat: SeatPlace; zone: Rect; children: Snippet } = $props();

  /** How far the seat's middle is from the zone's. */
  const lean = $derived(seat.x + seat.width / 2 - zone.x - zone.width / 2);
</script>

<div class="speech" {@attach at({ ...zone, x: zone.x - seat.x, y: zone.y - seat.y })}>
  <span style:flex-basis="{Math.max(2 * lean, 0)}px"></span>
  <div class={["bubble", { tailed: !seat.beside }]} style:--tail="{zone.width / 2 + lean}px">
    {@render children()}
  </div>
  <span style:flex-basis="{Math.max(-2 * lean, 0)}px"></span>
</div>

<style>
  .speech {
    z-index: var(--layer-air);
    display: flex;
    align-items: end;
    justify-content: center;
    padding-inline: 3px;
    pointer-events: none;
  }

  /* These give way before the words have to wrap. */
  span {
    flex-shrink: 1000000;
  }

  .bubble {
    --emoji: 1.9em;
    min-width: 0;
    padding: 0.25em 0.6em;
    border-radius: 0.9em;
    background: var(--paper);
    box-shadow: 0 2px 8px #0008;
    color: var(--on-brass);
    font-size: 0.85em;
    font-weight: 600;
    line-height: 1.2;
    text-align: center;
    overflow-wrap: anywhere;
  }

  /* It is placed across the zone, and so points at the face wherever the bubble has gone. */
  .tailed::before {
    position: absolute;
    left: calc(var(--tail) - 0.5em);
    width: 1em;
    height: 0.55em;
    margin-top: -0.75em;
    background: inherit;
    clip-path: polygon(50% 0, 100% 100%, 0 100%);
    content: "";
  }

  .bubble:empty {
    display: none;
  }
</style>
