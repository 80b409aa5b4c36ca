<!-- @component An online table, which is where an invitation's link leads. -->
<script lang="ts">
  import { entryAt } from "../online/session/destination.ts";
  import Visit from "./parts/OnlineTable.svelte";

  const { path }: { path: string[] } = $props();
</script>

{#key path}<Visit entry={entryAt(path)} />{/key}
