<!-- @component An entrant's games so far. The opponents' points are what their opposition adds up. -->
<script lang="ts">
  import { t } from "../../i18n/index.ts";
  import { connection } from "../connection/connection.svelte.ts";
  import { attempt } from "../connection/refused.ts";
  import { playerOf, pointsText } from "./words.ts";

  const { code, guest }: { code: string; guest: string } = $props();

  const asked = $derived(attempt(connection.request("results", { code, guest })));
</script>

{#await asked then reply}
  {#if reply?.results.length}
    <table data-testid="results">
      <thead>
        <tr class="hint">
          <th>{t("tournament.column.opponents")}</th>
          <th>{t("tournament.column.points")}</th>
        </tr>
      </thead>
      <tbody>
        {#each reply.results as { round, result, points, opponents } (round)}
          <tr>
            <td>
              {#each opponents as rival (rival.place)}
                <span><bdi>{playerOf(rival).name}</bdi>&nbsp;({pointsText(rival.points)})</span>
              {:else}
                —
              {/each}
            </td>
            <td>
              {result === "bye" || result === "absent"
                ? t(`tournament.result.${result}`)
                : pointsText(points)}
            </td>
          </tr>
        {/each}
      </tbody>
    </table>
  {/if}
{/await}

<style>
  table {
    width: 100%;
    border-collapse: collapse;
  }

  th,
  td {
    padding: 4px 8px;
    font-weight: 400;
    text-align: start;
  }

  td:first-child {
    display: flex;
    flex-wrap: wrap;
    gap: 0 10px;
    overflow-wrap: anywhere;
  }

  tr > :last-child {
    text-align: end;
  }

  td:last-child {
    font-weight: 700;
  }

  tbody tr:nth-child(odd) {
    background: #0000001f;
  }
</style>
