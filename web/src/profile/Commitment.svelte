<!-- @component The seal of a game that is still being played, and what it promises. -->
<script lang="ts">
  import { t } from "../i18n/index.ts";
  import Hash from "../ui/Hash.svelte";

  const { commitment, online = false }: { commitment: string | null; online?: boolean } = $props();
</script>

<div data-testid="commitment" data-commitment={commitment}>
  {#if commitment}
    <p>{t("fairness.promise")}</p>
    <Hash label={t("fairness.seal")} value={commitment} />
    <p class="hint">{t(online ? "fairness.promise.online" : "fairness.promise.bots")}</p>
  {:else}
    <p>{t("fairness.no_proof")}</p>
  {/if}
</div>

<style>
  div {
    display: grid;
    gap: 12px;
  }
</style>
