<!-- @component How often a player has been the durak, and their epaulettes. Nothing if never. -->
<script lang="ts">
  import ScoreMark from "../art/ScoreMark.svelte";
  import type { SeatScore } from "../game/boundary.ts";
  import { t } from "../i18n/index.ts";

  interface Props {
    tally: SeatScore | undefined;
    /** One number over the other, where a name needs the width. */
    stacked?: boolean;
  }

  const { tally, stacked = false }: Props = $props();
</script>

{#if tally?.losses}
  {const { losses, epaulettes } = $derived(tally)}
  {const label = $derived(t("score.tally", { losses, epaulettes }))}
  <span
    class={["tally", { stacked }]}
    role="img"
    aria-label={label}
    title={label}
    data-testid="tally"
  >
    <span><ScoreMark kind="cap" />{losses}</span>
    {#if epaulettes > 0}<span><ScoreMark kind="epaulette" />{epaulettes}</span>{/if}
  </span>
{/if}

<style>
  span {
    display: flex;
    flex: none;
    gap: 0.14em;
    align-items: center;
  }

  .tally {
    gap: 1px 0.25em;
    color: var(--ink);
    font-weight: 700;
    line-height: 1;
    white-space: nowrap;
  }

  .stacked {
    flex-direction: column;
    align-items: end;
    font-size: 11px;
  }
</style>
