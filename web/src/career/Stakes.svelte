<!-- @component How experience and points are earned. -->
<script lang="ts">
  import { STAKES } from "../game/boundary.ts";
  import { t } from "../i18n/index.ts";
  import { levelName, number, signed } from "../profile/words.ts";
</script>

<section class="panel">
  <h2>{t("career.rules")}</h2>
  <p class="hint">{t("career.rules.experience")}</p>
  <p class="hint">{t("career.rules.points")}</p>
  <table>
    <thead>
      <tr>
        {#each ["opponent", "win", "loss", "ceiling"] as column (column)}
          <th scope="col">{t(`career.rules.${column}`)}</th>
        {/each}
      </tr>
    </thead>
    <tbody>
      {#each STAKES as { level, win, loss, ceiling } (level)}
        <tr>
          <th scope="row">{levelName(level)}</th>
          <td>{signed(win)}</td>
          <td>{signed(-loss)}</td>
          <td>{ceiling ? number(ceiling) : t("career.rules.none")}</td>
        </tr>
      {/each}
    </tbody>
  </table>
  <p class="hint">{t("career.rules.streak")}</p>
</section>

<style>
  table {
    border-collapse: collapse;
    font-size: 0.875rem;
    font-variant-numeric: tabular-nums;
    text-align: right;
  }

  th,
  td {
    padding: 5px 0;
    border-bottom: 1px solid var(--line);
    font-weight: 500;
  }

  th:first-child {
    text-align: left;
  }

  thead {
    color: var(--ink-soft);
    font-size: 0.8125rem;
  }
</style>
