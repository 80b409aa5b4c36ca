<!-- @component "Was the deal fair?", answered in a word and then in full. -->
<script lang="ts">
  import ChevronDown from "@lucide/svelte/icons/chevron-down";
  import type { Report } from "../game/boundary.ts";
  import { t } from "../i18n/index.ts";
  import DealProof from "../profile/DealProof.svelte";
  import { hasFailed } from "../profile/verdicts.ts";
  import { number } from "../profile/words.ts";

  const { deal, online }: { deal: Report["deal"]; online: boolean } = $props();
  // A report stored by release 1 has no `dropped`, and its "fair" proved only the seal.
  const early = $derived(online && deal.verdict === "fair" && deal.dropped === undefined);
  const proof = $derived(early ? { ...deal, verdict: "sealed" as const } : deal);
  const { verdict } = $derived(proof);
  const failed = $derived(hasFailed(verdict));
</script>

<details open={failed} data-testid="fair-deal">
  <summary>
    <span>{t("fairness.question")}</span>
    <b class={{ fair: verdict === "fair", failed }}>
      {t("fairness.answer", { verdict })}
    </b>
    <ChevronDown size={18} aria-hidden="true" />
  </summary>
  <div>
    {#if deal.trumps !== null}
      <p>{t("fairness.trumps", { count: deal.trumps, expected: number(deal.expected, 2) })}</p>
    {/if}
    <DealProof {proof} {online} />
  </div>
</details>

<style>
  details {
    border-radius: 12px;
    background: #0000002e;
    font-size: 0.875rem;
  }

  summary {
    display: flex;
    gap: 8px;
    align-items: center;
    min-height: 44px;
    padding-inline: 12px;
    border-radius: inherit;
    font-size: 0.9375rem;
    cursor: pointer;
  }

  summary::-webkit-details-marker {
    display: none;
  }

  span {
    flex: 1;
  }

  .fair {
    color: var(--good);
  }

  .failed {
    color: var(--bad);
  }

  [open] summary :global(svg) {
    rotate: 180deg;
  }

  div {
    display: grid;
    gap: 10px;
    padding: 0 12px 12px;
  }
</style>
