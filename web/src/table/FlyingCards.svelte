<!-- @component Cards in the air that belong to nothing on the table, or are held up for all to see. -->
<script lang="ts">
  import type { Attachment } from "svelte/attachments";
  import CardBack from "../art/CardBack.svelte";
  import CardFace from "../art/CardFace.svelte";
  import type { Card } from "../game/boundary.ts";
  import { boxOf, type Pose } from "./layout/geometry.ts";
  import { at } from "./layout/place.ts";
  import type { Flight } from "./stage/flights.ts";
  import { EASING, shift, timing } from "./stage/motion.ts";
  import { animations, DISPLAY, FLIGHT } from "./stage/pace.ts";

  let flying = $state.raw<Flight[]>([]);

  export function launch(flights: Flight[]): void {
    const seen = flights.filter(({ via }) => via || animations() === "full");
    if (!document.hidden) flying = [...flying, ...seen];
  }

  /** The cards being held up, whose own places stay empty meanwhile. */
  export function aloft(): Card[] {
    return flying.flatMap(({ card, via }) => (card && via ? [card] : []));
  }

  function land(flight: Flight): void {
    flying = flying.filter((other) => other !== flight);
  }

  /** Without animations the card is still held up, as it would otherwise never be seen. */
  function display(flight: Flight, via: Pose): Attachment<HTMLElement> {
    return (node) => {
      const poses = animations() === "full" ? [flight.from, via, via, flight.to] : [via];
      const trip = FLIGHT / DISPLAY;
      const offsets = [0, trip, 1 - trip, 1];
      const path = poses.map((pose, stop) => ({
        transform: shift(pose, via),
        offset: offsets[stop],
        easing: EASING,
      }));
      const options = { ...timing(DISPLAY, 0), easing: "linear", fill: "both" } as const;
      node.animate(path, options).onfinish = () => land(flight);
    };
  }

  function fly(flight: Flight): Attachment<HTMLElement> {
    const { card, from, to, delay, turns } = flight;
    return (node) => {
      const path = { transform: [shift(from, from), shift(to, from)] };
      const options = { ...timing(FLIGHT, delay), fill: "both" } as const;
      node.animate({ opacity: [card ? 1 : 0, 1, 1, 0], offset: [0, 0.05, 0.96, 1] }, options);
      if (turns) node.lastElementChild?.animate({ opacity: [0, 0, 1, 1] }, options);
      node.animate(path, options).onfinish = () => land(flight);
    };
  }
</script>

{#each flying as flight (flight)}
  {const { via } = $derived(flight)}
  <div
    class={["flight", { displayed: via }]}
    data-displayed={via && flight.card}
    {@attach at(boxOf(via ?? flight.from))}
    {@attach via ? display(flight, via) : fly(flight)}
  >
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

  .displayed {
    box-shadow:
      0 0 0 3px var(--brass),
      0 12px 32px 6px #000a;
  }

  .flight > div {
    position: absolute;
    inset: 0;
  }
</style>
