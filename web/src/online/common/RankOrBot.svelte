<!-- @component Beside a name: a person's shoulder board, or the mark of a bot. -->
<script lang="ts">
  import { t } from "../../i18n/index.ts";
  import RankBadge from "../../profile/RankBadge.svelte";
  import Tag from "./Tag.svelte";

  const { rank, bot = null }: { rank: string | null; bot?: string | null } = $props();
</script>

{#if bot}
  <Tag kind="bot">{t("online.bot")}</Tag>
{:else if rank}
  <RankBadge {rank} />
{/if}
