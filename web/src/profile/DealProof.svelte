<!-- @component What the check of a finished game's deal found. -->
<script lang="ts">
  import type { Proof } from "../game/boundary.ts";
  import { t } from "../i18n/index.ts";
  import Hash from "../ui/Hash.svelte";
  import { INTACT } from "./verdicts.ts";

  const { proof, online = false }: { proof: Proof; online?: boolean } = $props();
</script>

<div data-testid="deal-proof" data-verdict={proof.verdict} data-commitment={proof.commitment}>
  {#if INTACT.includes(proof.verdict)}
    <p>{t("fairness.intact")}</p>
    {#if online}
      <p>{t(`fairness.${proof.verdict}`, { dropped: proof.dropped ?? 0 })}</p>
      <p class="hint">{t("fairness.online")}</p>
    {/if}
  {:else}
    <p>{t(`fairness.${proof.verdict}`)}</p>
  {/if}
  {#if proof.commitment}<Hash label={t("fairness.seal")} value={proof.commitment} />{/if}
  {#if proof.secret}<Hash label={t("fairness.secret")} value={proof.secret} />{/if}
</div>

<style>
  div {
    display: grid;
    gap: 10px;
  }
</style>
