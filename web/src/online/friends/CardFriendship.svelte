<!-- @component `Friendship` for a card that has only a guest's id. One's own card shows nothing. -->
<script lang="ts">
  import { FollowedAcquaintance } from "./acquaintance.svelte.ts";
  import Friendship from "./Friendship.svelte";

  const { guest, atTable = false }: { guest: string; atTable?: boolean } = $props();

  const followed = new FollowedAcquaintance(() => guest);
  const who = $derived(followed.current);
</script>

{#if who?.player.id === guest && !who.blocked}
  <div class={{ panel: !atTable }}><Friendship {who} {atTable} /></div>
{/if}
