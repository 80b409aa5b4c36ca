<!-- @component How long until a season starts or ends, or that it is over. -->
<script lang="ts">
  import Hourglass from "@lucide/svelte/icons/hourglass";
  import { t } from "../../i18n/index.ts";
  import type { Season } from "../../game/boundary.ts";
  import { duration } from "../words.ts";

  const { season, now }: { season: Season; now: number } = $props();
  const { phase, starts, ends } = $derived(season);
  const time = $derived(duration((phase === "upcoming" ? starts : ends) - now));
</script>

<span data-testid="time-left">
  {#if phase !== "final"}<Hourglass size={15} />{/if}
  {t(`ranking.phase.${phase}`, { time })}
</span>

<style>
  span {
    display: inline-flex;
    gap: 5px;
    align-items: center;
    color: var(--brass);
    font-size: 0.875rem;
    font-weight: 600;
  }

  span > :global(svg) {
    flex: none;
  }
</style>
