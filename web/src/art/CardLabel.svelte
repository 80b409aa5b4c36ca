<!-- @component A card in running text: its rank and suit on a slip of paper. -->
<script lang="ts">
  import type { Card } from "../game/boundary.ts";
  import { settings } from "../settings/settings.svelte.ts";
  import { rankOf, suitOf } from "./cards.ts";
  import { cardName, rankLabel } from "./names.ts";
  import Suit from "./Suit.svelte";
  import { suitColour } from "./suits.ts";

  const { card }: { card: Card } = $props();
</script>

<span role="img" aria-label={cardName(card)} style:color={suitColour(suitOf(card), settings.face)}>
  {rankLabel(rankOf(card))}<Suit suit={suitOf(card)} />
</span>

<style>
  span {
    display: inline-flex;
    gap: 0.05em;
    align-items: center;
    padding: 0 0.25em;
    border-radius: 0.3em;
    background: var(--paper);
    box-shadow: 0 0 0 1px #0003;
    font: 700 1em/1.35 var(--font-display);
  }
</style>
