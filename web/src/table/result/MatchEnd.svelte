<!-- @component The durak of a match that has ended, beside its winners. -->
<script lang="ts">
  import Crown from "@lucide/svelte/icons/crown";
  import Avatar from "../../art/Avatar.svelte";
  import type { Frame, Outcome, Score } from "../../game/boundary.ts";
  import Durak from "./Durak.svelte";

  const { frame, outcome, score }: { frame: Frame; outcome: Outcome; score: Score } = $props();

  /** More portraits than this would be too small to know. */
  const MOST = 3;
  const avatarOf = (seat: number) => frame.players[seat]?.avatar ?? "";
  const unbeaten = $derived(score.worst.length > 0 ? score.best : [...frame.players.keys()]);
</script>

{#if unbeaten.length <= MOST || score.worst.length === 0}
  {#each unbeaten as seat (seat)}
    <div class="winner">
      {#if score.best.includes(seat)}<Crown
          size="46%"
          fill="currentColor"
          aria-hidden="true"
        />{/if}
      <span><Avatar id={avatarOf(seat)} /></span>
    </div>
  {/each}
{/if}
{#each score.worst.slice(0, MOST) as seat (seat)}
  <Durak
    avatar={avatarOf(seat)}
    epaulettes={seat === outcome.holders[0] ? outcome.epaulettes : []}
  />
{/each}

<style>
  .winner {
    display: grid;
    place-self: end center;
    justify-items: center;
    width: 52%;
    margin-bottom: 8px;
    color: var(--brass);
  }

  .winner > :global(svg) {
    height: auto;
  }

  span {
    width: 100%;
    border-radius: 50%;
    box-shadow:
      0 0 0 3px var(--brass),
      0 0 24px 4px #ecc36b66;
  }
</style>
