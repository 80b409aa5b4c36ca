<!-- @component How often a player leaves a rated game before its end. -->
<script lang="ts">
  import type { PlayerPage } from "../game/boundary.ts";
  import { t } from "../i18n/index.ts";

  const { conduct }: { conduct: PlayerPage["conduct"] } = $props();
</script>

{#if conduct?.games}
  <span class="hint" data-testid="conduct">{t("safety.conduct", { ...conduct })}</span>
{/if}
