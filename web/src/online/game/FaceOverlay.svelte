<!-- @component On a face in a game: the clock's ring, and the last gift that the player was given. -->
<script lang="ts">
  import type { Seat } from "../../game/boundary.ts";
  import { giftPicture } from "../session/sayings.ts";
  import type { TableSession } from "../session/session.svelte.ts";
  import { readClock } from "./clock.ts";

  const { session, seat }: { session: TableSession; seat: Seat } = $props();

  const clock = $derived(readClock(session, seat));
  const gift = $derived(session.talk.giftAt(seat));
</script>

{#if clock}
  <svg class={{ late: clock.inReserve || clock.low }} aria-hidden="true">
    <circle class="track" cx="50%" cy="50%" r="50%" />
    <circle
      class="left"
      cx="50%"
      cy="50%"
      r="50%"
      pathLength="1"
      stroke-dasharray="{clock.share} 1"
    />
  </svg>
{/if}
{#if gift}
  {#key gift}<img src={giftPicture(gift)} alt="" data-gift={gift} />{/key}
{/if}

<style>
  svg {
    position: absolute;
    inset: -3.5px;
    width: calc(100% + 7px);
    height: calc(100% + 7px);
    overflow: visible;
    rotate: -90deg;
  }

  circle {
    fill: none;
    stroke-width: 4px;
  }

  .track {
    stroke: #3d3a22;
  }

  .left {
    stroke: var(--brass);
  }

  .late .left {
    stroke: #ff7d6b;
  }

  img {
    position: absolute;
    top: -16%;
    left: -12%;
    width: 52%;
    filter: drop-shadow(0 1px 2px #000a);
    animation: arrive var(--flight) ease-out;
  }

  @keyframes arrive {
    from {
      opacity: 0;
      scale: 3;
    }
  }
</style>
