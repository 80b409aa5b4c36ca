<!-- @component A game's experience or points, line by line. -->
<script lang="ts">
  import type { ScoreSum } from "../game/boundary.ts";
  import { t } from "../i18n/index.ts";
  import { number, signed } from "../profile/words.ts";

  const { name, sum }: { name: "experience" | "points"; sum: ScoreSum } = $props();
</script>

<div class="sum" data-testid="report-{name}">
  <h3>
    {t(`career.${name}`)}
    <b class={{ gain: sum.change > 0, loss: sum.change < 0 }}>{signed(sum.change)}</b>
  </h3>
  <dl>
    {#each sum.lines as { key, values, amount }, index (index)}
      <div>
        <dt>{t(`career.line.${key}`, values)}</dt>
        <dd>{signed(amount)}</dd>
      </div>
    {/each}
    <div class="total">
      <dt>{t("career.total")}</dt>
      <dd>{number(sum.total)}</dd>
    </div>
  </dl>
</div>

<style>
  .sum,
  dl {
    display: flex;
    flex: 1;
    flex-direction: column;
    gap: 2px;
    margin: 0;
  }

  h3,
  dl div {
    display: flex;
    gap: 6px;
    align-items: baseline;
    justify-content: space-between;
  }

  h3 {
    font-size: 0.9375rem;
  }

  b {
    font-size: 1.25rem;
  }

  .gain {
    color: var(--good);
  }

  .loss {
    color: var(--bad);
  }

  dl {
    color: var(--ink-soft);
    font-size: 0.8125rem;
    line-height: 1.25;
  }

  dd {
    margin: 0;
    color: var(--ink);
    font-variant-numeric: tabular-nums;
  }

  .total {
    margin-top: auto;
    padding-top: 2px;
    color: var(--ink);
    font-weight: 650;
  }
</style>
