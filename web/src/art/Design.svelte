<!-- @component The picture of a back, a table or an avatar. -->
<script lang="ts">
  import Avatar from "./Avatar.svelte";
  import CardBack from "./CardBack.svelte";
  import type { DesignKind } from "./catalogue.ts";
  import Felt from "./Felt.svelte";

  const { kind, id }: { kind: DesignKind; id: string } = $props();
</script>

{#if kind === "back"}
  <CardBack back={id} />
{:else if kind === "table"}
  <Felt table={id} />
{:else}
  <Avatar {id} />
{/if}
