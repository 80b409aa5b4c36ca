<!-- @component A player: face, name, role, cards and what they have just said. -->
<script lang="ts">
  import Handshake from "@lucide/svelte/icons/handshake";
  import type { Seat } from "../game/boundary.ts";
  import { t } from "../i18n/index.ts";
  import { settings } from "../settings/settings.svelte.ts";
  import Backs from "./Backs.svelte";
  import { useScene } from "./context.ts";
  import Face from "./Face.svelte";
  import { clamp, type Rect } from "./layout/geometry.ts";
  import { at } from "./layout/place.ts";
  import type { SeatPlace } from "./layout/zones.ts";
  import type { TableProps } from "./props.ts";
  import Speech from "./Speech.svelte";
  import { describeSeat, isPartner, nameOf, roleOf } from "./words.ts";

  interface Props extends Pick<TableProps, "onseat" | "badge" | "faceOverlay" | "bubble"> {
    seat: Seat;
    place: SeatPlace;
    /** The room for what the player says. */
    speech: Rect;
    /** At the bottom of the screen, where the cards are drawn large. */
    near: boolean;
  }

  const { seat, place, speech, near, onseat, badge, faceOverlay, bubble }: Props = $props();
  const scene = useScene();

  const { board, frame } = $derived(scene);
  const { narrow, beside } = $derived(place);
  const partner = $derived(isPartner(seat, scene.near, frame));
  const count = $derived(board.counts[seat] ?? 0);
  const counted = $derived(!near || frame.seat === null);
  const opening = $derived(
    clamp((place.width / place.face - 1) * 100, 26, place.heading ? 44 : 104),
  );

  /** A review may show a bot's seat at the bottom, and the bot keeps its name. */
  const isViewer = $derived(seat === frame.seat && !frame.players[seat]?.bot);
  const isUnnamed = $derived(isViewer && !frame.players[seat]?.name.trim());
</script>

<div
  class={["seat", { narrow, beside, counted, mirrored: beside && settings.leftHanded }]}
  data-seat={seat}
  data-role={roleOf(seat, board)}
  data-turn={seat === board.turn ? "" : undefined}
  style:--face="{place.face}px"
  {@attach at(place)}
>
  <svelte:element
    this={onseat ? "button" : "div"}
    class="figure"
    role={onseat ? undefined : "img"}
    aria-label={describeSeat(seat, scene.near, board, frame)}
    onclick={onseat && (() => onseat(seat))}
  >
    {#if !near && !board.hands}
      <Backs {count} width={place.face * 0.52} heading={place.heading} {opening} />
    {/if}
    <Face {seat} {counted} {narrow} {faceOverlay} />
  </svelte:element>

  <div class="label">
    <span class={["name", { partner }]} aria-hidden="true">
      {#if partner}<Handshake size="1.1em" />{/if}
      <bdi>{isUnnamed ? t("table.you") : nameOf(seat, frame)}</bdi>
    </span>
    {@render badge?.(seat)}
  </div>

  {#if bubble}<Speech seat={place} zone={speech}>{@render bubble(seat)}</Speech>{/if}
</div>

<style>
  .seat {
    display: flex;
    flex-direction: column;
    gap: 0.4em;
    align-items: center;
  }

  /* This face is at the screen's edge, so a word that is wider than it grows inwards. */
  .beside {
    --call-shift: max(-50%, var(--face) / -2);
    flex-direction: row;
    gap: 0.45em;
    padding: 0 0.3em;
  }

  /* The count stands out on the right of the face. */
  .beside.counted .figure {
    margin-right: calc(var(--face) * 0.19);
  }

  .mirrored {
    --call-shift: min(-50%, var(--face) / 2 - 100%);
    flex-direction: row-reverse;
  }

  .figure {
    position: relative;
    flex: none;
    padding: 0;
    border: 0;
    border-radius: var(--face);
    background: none;
  }

  button.figure {
    cursor: pointer;
  }

  .label {
    display: flex;
    gap: 0 0.3em;
    align-items: center;
    justify-content: center;
    min-width: 0;
    max-width: 100%;
    font-size: 0.82em;
  }

  .narrow .label {
    flex-direction: column;
    font-size: 0.7em;
  }

  .beside .label {
    flex-wrap: wrap;
    justify-content: start;
  }

  .name {
    display: flex;
    gap: 0.25em;
    align-items: center;
    min-width: 0;
    max-width: 100%;
    padding: 0 0.55em;
    border-radius: 1em;
    background: var(--plate);
    font-weight: 600;
    line-height: 1.5;
  }

  .beside .name {
    padding: 0 0.45em;
  }

  .narrow .name {
    padding: 0 0.3em;
  }

  .partner {
    box-shadow: inset 0 0 0 1px var(--good);
    color: var(--good);
  }

  [data-turn] .name {
    background: var(--brass);
    box-shadow: none;
    color: var(--on-brass);
  }

  .name :global(svg) {
    flex: none;
  }

  bdi {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
</style>
