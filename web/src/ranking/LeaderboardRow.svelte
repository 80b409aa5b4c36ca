<!-- @component One player on a leaderboard. It leads to their page. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import Person from "../online/common/Person.svelte";
  import { number } from "../profile/words.ts";
  import Rating from "./Rating.svelte";
  import { playerOf, recordOf } from "./rows.ts";
  import type { LeaderboardRow } from "../game/boundary.ts";

  const { row, own, children }: { row: LeaderboardRow; own: boolean; children?: Snippet } =
    $props();
  const { who, href } = $derived(playerOf(row));
</script>

<a {href} class={{ own }} aria-current={own || undefined}>
  <span class="place">{row.place === null ? "–" : number(row.place)}</span>
  <Person {who}>
    {#if children}{@render children()}{:else}{recordOf(row)}{/if}
  </Person>
  <Rating rating={row.rating} provisional={row.provisional} />
</a>

<style>
  a {
    display: flex;
    gap: 8px;
    align-items: center;
    padding: 6px 10px 6px 4px;
    border-radius: 10px;
    color: inherit;
    text-decoration: none;
    outline-offset: -2px;
  }

  @media (hover: hover) {
    a[href]:hover {
      background: var(--panel-raised);
    }
  }

  .own {
    background: var(--panel-raised);
    box-shadow: inset 0 0 0 1px var(--brass);
  }

  .place {
    flex: none;
    min-width: 1.7em;
    color: var(--ink-soft);
    font-size: 0.9375rem;
    font-variant-numeric: tabular-nums;
    font-weight: 600;
    text-align: center;
  }

  a :global(.hint) {
    font-size: 0.8125rem;
  }

  a > :global(b) {
    font-size: 1.125rem;
  }
</style>
