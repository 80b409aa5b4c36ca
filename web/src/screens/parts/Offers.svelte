<script module lang="ts">
  /** One offer is enough for a visit. */
  let hasOffered = false;
</script>

<!-- @component Makes the offer that is due as the home screen opens, and none while it stays open. -->
<script lang="ts">
  import { untrack } from "svelte";
  import { isIPhone, wayToInstall } from "../../install/installation.svelte.ts";
  import { takeOffer, type Offer } from "../../install/offers.ts";
  import { profile } from "../../profile/profile.svelte.ts";

  const isCounted = $derived(profile.counted);
  let offer = $state<Offer>();

  function choose(): void {
    const [games, puzzles] = [profile.summary.games, profile.solvedPuzzles.length];
    offer = takeOffer({ way: wayToInstall(), isIPhone, games, puzzles });
    hasOffered = offer !== undefined;
  }

  $effect(() => {
    if (isCounted && !hasOffered) untrack(choose);
  });
</script>

{#if offer}
  {#await import("./OfferDialog.svelte") then { default: OfferDialog }}
    <OfferDialog {offer} onclose={() => (offer = undefined)} />
  {/await}
{/if}
