<!--
@component `#/review/ID` reviews a game of the profile, and `#/review` the file opened last.
`#/review/ID/N` opens on the move that N others came before.
-->
<script lang="ts">
  import GameReview from "../../coach/GameReview.svelte";
  import { recordAt } from "../../profile/opened.ts";
  import { back } from "../../ui/router.svelte.ts";

  const { path }: { path: string[] } = $props();
  const address = $derived(path[0]);
  const index = $derived(Number(path[1]));
</script>

<main>
  {#key address}<GameReview find={() => recordAt(address)} {index} onclose={back} />{/key}
</main>
