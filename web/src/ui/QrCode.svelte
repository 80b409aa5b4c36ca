<script lang="ts">
  import { encode } from "uqr";

  const { text, label }: { text: string; label: string } = $props();

  const { size, data } = $derived(encode(text, { border: 3 }));
  const squares = $derived(
    data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : ""))).join(""),
  );
</script>

<svg viewBox="0 0 {size} {size}" role="img" aria-label={label} shape-rendering="crispEdges">
  <path d={squares} />
</svg>

<style>
  svg {
    display: block;
    border-radius: 10px;
    background: var(--paper);
    fill: var(--ground);
  }
</style>
