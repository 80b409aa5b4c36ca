<!-- @component A seat's face, marked with its turn, its role, its count and its last word. -->
<script lang="ts">
  import Shield from "@lucide/svelte/icons/shield";
  import Swords from "@lucide/svelte/icons/swords";
  import Avatar from "../art/Avatar.svelte";
  import type { Seat } from "../game/boundary.ts";
  import { t } from "../i18n/index.ts";
  import { useScene } from "./context.ts";
  import type { TableProps } from "./props.ts";
  import Tally from "./Tally.svelte";
  import { callOf, roleOf } from "./words.ts";

  interface Props extends Pick<TableProps, "faceOverlay"> {
    seat: Seat;
    /** Show how many cards the player holds. */
    counted: boolean;
    narrow?: boolean;
  }

  const { seat, counted, narrow, faceOverlay }: Props = $props();
  const scene = useScene();

  const { board, frame } = $derived(scene);
  const role = $derived(roleOf(seat, board));
  const call = $derived(callOf(seat, board, scene.stage.event, frame));
  const count = $derived(board.counts[seat] ?? 0);
  /** The frame that ends a game has the new score, which must wait for the last card. */
  const tally = $derived((scene.stage.frame ?? frame).score?.tallies[seat]);
</script>

<span class={["face", { narrow, toMove: scene.stage.isAsked(seat), out: call?.kind === "out" }]}>
  <Avatar id={frame.players[seat]?.avatar ?? ""} />
  {@render faceOverlay?.(seat)}
  {#if role}
    {const Icon = $derived(role === "attacker" ? Swords : Shield)}
    <span class="role {role}" title={t(`table.${role}`)}>
      <Icon size="68%" strokeWidth={2.5} aria-hidden="true" />
    </span>
  {/if}
  {#if count > 0 && counted}<b class="count">{count}</b>{/if}
  {#if tally?.losses}<span class="score"><Tally {tally} /></span>{/if}
  {#if call}
    {#key call.text}<span class="call {call.kind}">{call.text}</span>{/key}
  {/if}
</span>

<style>
  .face {
    position: relative;
    display: block;
    width: var(--face);
    border-radius: 50%;
    box-shadow:
      0 0 0 2px #0005,
      0 3px 8px #0007;
    transition: box-shadow var(--quick);
  }

  .toMove {
    box-shadow:
      0 0 0 2px var(--ground),
      0 0 0 5px var(--brass),
      0 0 18px 5px #ecc36b99;
  }

  .out :global(img) {
    filter: grayscale(1) brightness(0.7);
  }

  .role,
  .count {
    position: absolute;
    top: 34%;
    display: grid;
    place-items: center;
    width: max(20px, 38%);
    aspect-ratio: 1;
    border-radius: 50%;
    box-shadow: 0 0 0 2px var(--ground);
    color: var(--ground);
  }

  .role {
    left: -19%;
  }

  .count {
    right: -19%;
    background: var(--paper);
    font-size: max(12px, var(--face) * 0.23);
    line-height: 1;
  }

  .narrow :is(.role, .count) {
    top: -14%;
  }

  .attacker {
    background: var(--attack);
  }

  .defender {
    background: var(--defence);
  }

  .score {
    position: absolute;
    bottom: -0.4em;
    left: 50%;
    padding: 0.1em 0.35em;
    border-radius: 1em;
    background: var(--ground);
    font-size: max(11px, var(--face) * 0.2);
    translate: -50%;
  }

  .call {
    position: absolute;
    bottom: -0.35em;
    left: 50%;
    padding: 0 0.55em;
    border-radius: 1em;
    background: var(--paper);
    box-shadow: 0 2px 6px #0008;
    color: var(--on-brass);
    font-size: max(12px, var(--face) * 0.24);
    font-weight: 700;
    line-height: 1.45;
    white-space: nowrap;
    translate: var(--call-shift, -50%);
    animation: pop var(--quick) ease-out;
  }

  .call.take {
    background: var(--attack);
  }

  .call.out {
    background: var(--good);
    font-size: max(11px, var(--face) * 0.2);
  }

  @keyframes pop {
    from {
      opacity: 0;
      scale: 0.6;
    }
  }
</style>
