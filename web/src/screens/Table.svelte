<!-- @component An online table, which is where an invitation's link leads. -->
<script lang="ts">
  import { destinationAt } from "../online/session/destination.ts";
  import OnlineTable from "./parts/OnlineTable.svelte";

  const { path }: { path: string[] } = $props();
</script>

{#key path}<OnlineTable destination={destinationAt(path)} />{/key}
