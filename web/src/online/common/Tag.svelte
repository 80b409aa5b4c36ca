<!-- @component A word or a number beside a name. It is as wide as a shoulder board, if the name leaves room. -->
<script lang="ts">
  import type { Snippet } from "svelte";

  const { kind, children }: { kind: "bot" | "away" | "clock" | "low"; children: Snippet } =
    $props();
</script>

<span class={kind} data-tag={kind}>{@render children()}</span>

<style>
  span {
    display: inline-flex;
    flex: 0 1000 auto;
    gap: 0.2em;
    align-items: center;
    justify-content: center;
    width: 45px;
    min-width: min-content;
    height: 1.4em;
    padding-inline: 0.4em;
    border-radius: 0.7em;
    color: var(--ground);
    font-size: max(0.875em, 12px);
    font-variant-numeric: tabular-nums;
    font-weight: 700;
    line-height: 1;
    white-space: nowrap;
  }

  .bot {
    background: #b9cbd6;
  }

  .clock {
    background: var(--paper);
  }

  .away,
  .low {
    background: var(--bad);
  }
</style>
