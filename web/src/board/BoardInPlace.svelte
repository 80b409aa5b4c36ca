<!-- @component The board and its editor with no address of their own, so the screen under them stays. -->
<script lang="ts">
  import type { Move } from "../game/boundary.ts";
  import { closeOnBack } from "../ui/router.svelte.ts";
  import Analysis from "./Analysis.svelte";
  import Editor from "./Editor.svelte";
  import NotWhilePlaying from "./NotWhilePlaying.svelte";

  const { text, onleave }: { text: string; onleave: () => void } = $props();

  let analysed = $derived(text);
  let moves = $state.raw<Move[]>([]);
  let edited = $state("");
  let isEditing = $state(false);

  const stopEditing = () => (isEditing = false);

  closeOnBack(stopEditing, () => isEditing);
</script>

<NotWhilePlaying {onleave}>
  {#if isEditing}
    <Editor
      text={edited}
      onchange={(changed) => (edited = changed)}
      onanalyse={(ready) => ([analysed, moves, isEditing] = [ready, [], false])}
      onleave={stopEditing}
    />
  {:else}
    <Analysis
      text={analysed}
      {moves}
      onchange={(made) => (moves = made)}
      onedit={(shown) => ([edited, isEditing] = [shown, true])}
      {onleave}
    />
  {/if}
</NotWhilePlaying>
