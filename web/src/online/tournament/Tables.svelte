<!-- @component Who plays whom, with the points once a game is over. It scales with its font. -->
<script lang="ts">
  import Eye from "@lucide/svelte/icons/eye";
  import { translatedName } from "../../art/names.ts";
  import type { TournamentTable } from "../../game/boundary.ts";
  import { t } from "../../i18n/index.ts";
  import { pointsText } from "./words.ts";

  interface Props {
    tables: TournamentTable[];
    teams: boolean;
    watchable?: boolean;
  }

  const { tables, teams, watchable = false }: Props = $props();

  /** Partners stand together. */
  const seatsOf = ({ names }: TournamentTable): number[] =>
    [...names.keys()].sort((a, b) => (teams ? (a % 2) - (b % 2) : 0));
</script>

<ul data-testid="tables">
  {#each tables as table (table.code)}
    <li class={{ over: table.points }}>
      <span class="number">{table.number}</span>
      <span class="names">
        {#each seatsOf(table) as seat, index (seat)}
          {#if index > 0}<i>{teams && seat !== 1 ? "+" : "–"}</i>{/if}
          <span>
            <bdi>{translatedName(table.names[seat] ?? "") || t("ranking.deleted")}</bdi>
            {#if table.points}<b>{pointsText(table.points[seat] ?? 0)}</b>{/if}
          </span>
        {/each}
      </span>
      {#if watchable && !table.points}
        {const label = $derived(
          `${t("tournament.watch")}: ${t("tournament.table", { number: table.number })}`,
        )}
        <a class="button icon" href="#/table/{table.code}/watch" aria-label={label} title={label}>
          <Eye size={20} />
        </a>
      {/if}
    </li>
  {/each}
</ul>

<style>
  ul {
    display: grid;
    gap: 0.25em;
    margin: 0;
    padding: 0;
    list-style: none;
  }

  li {
    display: flex;
    gap: 0.6em;
    align-items: center;
    padding: 0.3em 0.3em 0.3em 0.6em;
    border-radius: 10px;
    background: #0000001f;
  }

  .names {
    display: flex;
    flex: 1;
    flex-wrap: wrap;
    gap: 0 0.4em;
    min-width: 0;
    overflow-wrap: anywhere;
  }

  .number,
  .over,
  i {
    color: var(--ink-soft);
    font-style: normal;
  }

  b {
    color: var(--brass);
  }
</style>
