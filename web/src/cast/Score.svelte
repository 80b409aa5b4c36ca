<!-- @component The lifetime score against a character, the player's wins first. -->
<script lang="ts">
  import type { Rivalry } from "../game/boundary.ts";
  import { t } from "../i18n/index.ts";

  const { won, lost }: Rivalry = $props();
</script>

<span
  class={{ ahead: won > lost, behind: won < lost }}
  role="img"
  aria-label={t("cast.score.label", { won, lost })}
  title={t("cast.score.label", { won, lost })}
>
  {t("cast.score", { won, lost })}
</span>

<style>
  span {
    font-weight: 700;
    font-variant-numeric: tabular-nums;
    white-space: nowrap;
  }

  .ahead {
    color: var(--good);
  }

  .behind {
    color: var(--bad);
  }
</style>
