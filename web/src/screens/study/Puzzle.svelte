<!-- @component `#/puzzle/ID` sets out one puzzle. -->
<script lang="ts">
  import Solving from "../../puzzles/Solving.svelte";

  const { path }: { path: string[] } = $props();
  const id = $derived(path[0] ?? "");
</script>

{#key id}<Solving {id} />{/key}
