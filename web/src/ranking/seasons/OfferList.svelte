<!-- @component What each place wins. The offers are all of one ladder. -->
<script lang="ts">
  import type { Offer } from "../../game/boundary.ts";
  import { tiersOf } from "../offers.ts";
  import { placesName, rewardName } from "../words.ts";
  import RewardPicture from "./RewardPicture.svelte";

  const { offers }: { offers: Offer[] } = $props();

  const tiers = $derived(tiersOf(offers, offers[0]?.ladder ?? "duel"));
</script>

<dl data-testid="offers">
  {#each tiers as { first, last, rewards } (first)}
    <div>
      <dt>{placesName(first, last)}</dt>
      {#each rewards as reward (reward)}
        <dd><RewardPicture {reward} size={32} />{rewardName(reward)}</dd>
      {/each}
    </div>
  {/each}
</dl>

<style>
  dl {
    margin: 0;
  }

  dl > div {
    display: grid;
    grid-template-columns: 6.5em minmax(0, 1fr);
    gap: 6px 8px;
    align-items: center;
    padding-block: 8px;
    border-top: 1px solid var(--line);
  }

  dt {
    color: var(--ink-soft);
    font-size: 0.875rem;
  }

  dd {
    display: flex;
    align-items: center;
    grid-column: 2;
    gap: 10px;
    margin: 0;
    font-size: 0.9375rem;
    line-height: 1.2;
    overflow-wrap: anywhere;
  }
</style>
