<!-- @component A suit sign, 1em square, in the text's colour or (`coloured`, for paper) its own. -->
<script lang="ts">
  import type { Suit } from "../game/boundary.ts";
  import { settings } from "../settings/settings.svelte.ts";
  import { SUIT_PATHS, suitColour } from "./suits.ts";

  const { suit, coloured = false }: { suit: Suit; coloured?: boolean } = $props();
</script>

<svg viewBox="-50 -50 100 100" aria-hidden="true">
  <path d={SUIT_PATHS[suit]} fill={coloured ? suitColour(suit, settings.face) : "currentColor"} />
</svg>

<style>
  svg {
    flex: none;
    width: 1em;
    height: 1em;
    vertical-align: -0.14em;
  }
</style>
