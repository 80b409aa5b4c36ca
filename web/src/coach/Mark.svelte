<!-- @component A verdict's sign in a disc. Its owner says the verdict in words. -->
<script lang="ts">
  import Check from "@lucide/svelte/icons/check";
  import Star from "@lucide/svelte/icons/star";
  import type { MoveVerdict } from "../game/boundary.ts";
  import { colourOf } from "./words.ts";

  const { verdict }: { verdict: MoveVerdict } = $props();

  /** A chess annotator's signs, so that nothing rests on colour alone. */
  const SIGNS: Partial<Record<MoveVerdict, string>> = {
    inaccuracy: "?!",
    mistake: "?",
    blunder: "??",
  };
</script>

<span style:background={colourOf(verdict)} aria-hidden="true">
  {#if verdict === "best"}
    <Star size="1.05em" fill="currentColor" />
  {:else if verdict === "good"}
    <Check size="1.1em" strokeWidth={3.5} />
  {:else}
    {SIGNS[verdict]}
  {/if}
</span>

<style>
  span {
    display: inline-grid;
    flex: none;
    place-items: center;
    width: 1.75em;
    height: 1.75em;
    border-radius: 50%;
    color: var(--ground);
    font: 800 0.8em/1 var(--font);
    letter-spacing: -0.06em;
  }
</style>
