<!-- @component Two stacks of panels: side by side on a desktop, and one under the other on a phone. -->
<script lang="ts">
  import type { Snippet } from "svelte";

  const { first, second }: { first: Snippet; second: Snippet } = $props();
</script>

<div class="columns">
  <div class="column">{@render first()}</div>
  <div class="column">{@render second()}</div>
</div>

<style>
  .columns {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 360px), 1fr));
    gap: 12px;
  }

  .column {
    display: flex;
    flex-direction: column;
    gap: 12px;
    min-width: 0;
  }
</style>
