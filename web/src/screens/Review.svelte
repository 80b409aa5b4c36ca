<!-- @component `#/review/ID` reviews a game of the profile, and `#/review` the file opened last. -->
<script lang="ts">
  import GameReview from "../coach/GameReview.svelte";
  import { recordAt } from "../profile/opened.ts";
  import { back } from "../ui/router.svelte.ts";

  const { path }: { path: string[] } = $props();
  const address = $derived(path[0]);
</script>

<main>
  {#key address}<GameReview find={() => recordAt(address)} onclose={back} />{/key}
</main>
