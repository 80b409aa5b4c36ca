<!--
@component A rank's shoulder board, which fits itself into its parent.
It stands upright, 2 by 5; `lying` turns it to sit in a line of text.
-->
<script lang="ts">
  import { BOARDS, type ShoulderBoard } from "./insignia.ts";

  const { rank, lying = false }: { rank: string; lying?: boolean } = $props();
  const id = $props.id();
  const board: ShoulderBoard = $derived(BOARDS.get(rank) ?? { field: "cloth", bare: true });

  const OUTLINE = "M12 1.5H28L38.5 14V96.5a2 2 0 0 1-2 2H3.5a2 2 0 0 1-2-2V14Z";
  const STAR = "M0-10L2.6-3.6L9.5-3.1L4.2 1.4L5.9 8.1L0 4.4L-5.9 8.1L-4.2 1.4L-9.5-3.1L-2.6-3.6Z";
  const FACETS =
    "M0 0V-10L2.6-3.6ZM0 0L9.5-3.1L4.2 1.4ZM0 0L5.9 8.1L0 4.4ZM0 0L-5.9 8.1L-4.2 1.4ZM0 0L-9.5-3.1L-2.6-3.6Z";
  const RED = "#b3202a";
  const GOLD = "#ecc35c";
  const WEAVES = {
    cloth: { ground: "#56613a", thread: "#4a5431", size: 2, path: "M0 2L2 0" },
    braid: { ground: "#e0b148", thread: "#c4932f", size: 2, path: "M0 1H2" },
    weave: { ground: "#f0cb66", thread: "#c4932f", size: 6, path: "M0 0L3 3L6 0M0 3L3 6L6 3" },
  };
  const weave = $derived(WEAVES[board.field]);
</script>

{#snippet star(x: number, y: number, radius: number, light: string, shade: string)}
  <g transform="translate({x} {y}) scale({radius / 10})">
    <path d={STAR} fill={light} stroke="#33230a" stroke-width="2" paint-order="stroke" />
    <path d={FACETS} fill={shade} />
  </g>
{/snippet}

<svg viewBox={lying ? "0 0 100 40" : "0 0 40 100"} aria-hidden="true" data-rank={rank}>
  <pattern
    id="{id}-weave"
    x="2"
    width={weave.size}
    height={weave.size}
    patternUnits="userSpaceOnUse"
  >
    <rect width="6" height="6" fill={weave.ground} />
    <path d={weave.path} fill="none" stroke={weave.thread} stroke-width="0.7" />
  </pattern>
  <linearGradient id="{id}-sheen">
    <stop stop-opacity="0.22" />
    <stop offset="0.35" stop-color="#fff" stop-opacity="0.14" />
    <stop offset="1" stop-opacity="0.26" />
  </linearGradient>
  <g transform={lying ? "translate(100) rotate(90)" : undefined} stroke-linejoin="round">
    <path
      d={OUTLINE}
      fill="url(#{id}-weave)"
      stroke={board.bare ? "#8b966a" : RED}
      stroke-width="3"
    />
    {#each board.lines ?? [] as x (x)}
      <path d="M{x} 3V97" stroke={RED} stroke-width="3.5" />
    {/each}
    {#each board.stripes ?? [] as [x, y, width, height] (y)}
      <rect {x} {y} {width} {height} fill={GOLD} />
    {/each}
    <path d={OUTLINE} fill="url(#{id}-sheen)" />
    <circle cx="20" cy="14" r="5.5" fill={GOLD} stroke="#6d4d10" />
    <path d={STAR} transform="translate(20 14) scale(0.36)" fill="#9c7420" />
    {#if board.emblem === "wreath"}
      <circle
        cx="20"
        cy="40"
        r="10.5"
        fill="none"
        stroke="#6d4d10"
        stroke-width="3.5"
        stroke-dasharray="3.5 1.2"
      />
      {@render star(20, 40, 8, "#e2434a", RED)}
    {:else if board.emblem === "crest"}
      <circle cx="20" cy="39" r="13.5" fill={RED} stroke="#6d4d10" />
      <path d="M12 44L10 33L16 38L20 30L24 38L30 33L28 44ZM12 45.5H28V48H12Z" fill={GOLD} />
    {/if}
    {#each board.stars ?? [] as [x, y, radius] (`${x} ${y}`)}
      {@render star(x, y, radius, "#fffdf5", "#b9bec7")}
    {/each}
  </g>
</svg>

<style>
  svg {
    display: block;
    width: 100%;
    height: 100%;
  }
</style>
