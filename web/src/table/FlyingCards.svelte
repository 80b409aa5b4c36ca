<!-- @component Cards in the air that belong to nothing on the table any more. -->
<script lang="ts">
  import type { Attachment } from "svelte/attachments";
  import CardBack from "../art/CardBack.svelte";
  import CardFace from "../art/CardFace.svelte";
  import { boxOf } from "./layout/geometry.ts";
  import { at } from "./layout/place.ts";
  import type { Flight } from "./stage/flights.ts";
  import { shift, timing } from "./stage/motion.ts";
  import { animations, FLIGHT } from "./stage/pace.ts";

  let flying = $state.raw<Flight[]>([]);

  export function launch(flights: Flight[]): void {
    if (animations() === "full" && !document.hidden) flying = [...flying, ...flights];
  }

  function fly(flight: Flight): Attachment<HTMLElement> {
    const { card, from, to, delay, turns } = flight;
    return (node) => {
      const path = { transform: [shift(from, from), shift(to, from)] };
      const options = { ...timing(FLIGHT, delay), fill: "both" } as const;
      node.animate({ opacity: [card ? 1 : 0, 1, 1, 0], offset: [0, 0.05, 0.96, 1] }, options);
      if (turns) node.lastElementChild?.animate({ opacity: [0, 0, 1, 1] }, options);
      node.animate(path, options).onfinish = () => {
        flying = flying.filter((other) => other !== flight);
      };
    };
  }
</script>

{#each flying as flight (flight)}
  <div class="flight" {@attach at(boxOf(flight.from))} {@attach fly(flight)}>
    {#if flight.card}<div><CardFace card={flight.card} /></div>{/if}
    {#if !flight.card || flight.turns}<div><CardBack /></div>{/if}
  </div>
{/each}

<style>
  .flight {
    z-index: var(--layer-air);
    border-radius: var(--card-corners);
    box-shadow: var(--card-shadow);
    pointer-events: none;
  }

  .flight > div {
    position: absolute;
    inset: 0;
  }
</style>
