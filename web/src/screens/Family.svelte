<!-- @component `#/family` arranges a game on one device, and `#/family/ID` is its table. -->
<script lang="ts">
  import ReviewButton from "../coach/ReviewButton.svelte";
  import Arrange from "../family/Arrange.svelte";
  import FamilyTable from "../family/FamilyTable.svelte";
  import { decoded } from "../profile/opened.ts";
  import { familyGames } from "../storage/family.ts";

  const { path }: { path: string[] } = $props();
  const id = $derived(path[0] && decoded(path[0]));
</script>

{#key id}
  {#if id}
    <FamilyTable {id}>
      {#snippet reviewOf(game)}<ReviewButton {game} />{/snippet}
    </FamilyTable>
  {:else}
    {#await familyGames() then games}<Arrange {games} />{/await}
  {/if}
{/key}
