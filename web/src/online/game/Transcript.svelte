<!-- @component What has just been said, for a screen reader. -->
<script lang="ts">
  import { playerName } from "../../art/names.ts";
  import Bubble from "../session/Bubble.svelte";
  import type { AtTable } from "../session/props.ts";

  const { session, table }: AtTable = $props();
</script>

<div class="visually-hidden" aria-live="polite">
  {#each session.talk.bubbles.keys() as seat (seat)}
    {const occupant = $derived(table.seats[seat])}
    {#if occupant}<p>{playerName(occupant)}: <Bubble {session} {table} {seat} /></p>{/if}
  {/each}
</div>
