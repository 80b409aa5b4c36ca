<!-- @component On the online screen: the first few friends who are on. -->
<script lang="ts">
  import { poll } from "../common/polling.svelte.ts";
  import Acquaintances from "./Acquaintances.svelte";
  import { circle } from "./circle.svelte.ts";

  const MOST = 3;

  poll(circle.refresh);
  const people = $derived(circle.friends.filter((who) => who.whereabouts !== "off").slice(0, MOST));
</script>

{#if people.length > 0}<Acquaintances {people} />{/if}
