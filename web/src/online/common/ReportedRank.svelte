<!-- @component A rank, with the reminder that the server has only the device's word for it. -->
<script lang="ts">
  import { hasMessage, t } from "../../i18n/index.ts";
  import RankBadge from "../../profile/RankBadge.svelte";

  const { rank }: { rank: string } = $props();
</script>

{#if hasMessage(`ranks.${rank}`)}
  <p class="hint" data-testid="reported-rank">
    <span aria-hidden="true"><RankBadge {rank} /></span>
    {t("safety.rank", { rank: t(`ranks.${rank}`) })}
  </p>
{/if}

<style>
  p {
    display: flex;
    gap: 8px;
    align-items: center;
  }

  span {
    display: flex;
    flex: none;
  }
</style>
