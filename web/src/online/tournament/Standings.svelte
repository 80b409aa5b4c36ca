<!-- @component The standings or, before the start, who has entered. It scales with its font. -->
<script lang="ts">
  import Avatar from "../../art/Avatar.svelte";
  import type { TournamentPage, TournamentRow } from "../../game/boundary.ts";
  import { t } from "../../i18n/index.ts";
  import { fullName } from "../common/words.ts";
  import { playerOf, pointsText } from "./words.ts";

  interface Props {
    page: TournamentPage;
    /** Some of the page's rows, in place of all of them and the viewer's own. */
    rows?: TournamentRow[];
    onchoose?: (row: TournamentRow) => void;
  }

  const { page, rows, onchoose }: Props = $props();

  const { me, standings, round } = $derived(page);
  const shown = $derived(
    rows ?? [...standings, ...(me && me.place > standings.length ? [me] : [])],
  );
</script>

<table data-testid="standings">
  {#if round}
    <thead>
      <tr>
        <th><span class="visually-hidden">{t("tournament.column.place")}</span></th>
        <th><span class="visually-hidden">{t("tournament.column.name")}</span></th>
        <th>{t("tournament.column.points")}</th>
        <th>{t("tournament.column.opposition")}</th>
      </tr>
    </thead>
  {/if}
  <tbody>
    {#each shown as row (row.place)}
      {const who = $derived(playerOf(row))}
      {const name = $derived(fullName({ bot: null, ...who }))}
      <tr class={{ own: row.place === me?.place, out: row.state !== "in" }}>
        <td class="place">{row.state === "removed" ? "" : row.place}</td>
        <td class="who">
          <span class="person">
            <span class="face"><Avatar id={who.avatar} /></span>
            {#if onchoose}
              <button onclick={() => onchoose(row)}><bdi>{name}</bdi></button>
            {:else}
              <bdi>{name}</bdi>
            {/if}
            {#if row.state !== "in"}<small>{t(`tournament.state.${row.state}`)}</small>{/if}
          </span>
        </td>
        {#if round}
          <td class="points">{pointsText(row.points)}</td>
          <td class="opposition">{pointsText(row.opposition)}</td>
        {/if}
      </tr>
    {/each}
  </tbody>
</table>

<style>
  table {
    width: 100%;
    border-collapse: collapse;
    font-variant-numeric: tabular-nums;
  }

  th,
  td {
    padding: 0 0.5em;
    text-align: end;
    white-space: nowrap;
  }

  th,
  small {
    color: var(--ink-soft);
    font-size: 0.75em;
    font-weight: 400;
  }

  tbody tr:nth-child(odd) {
    background: #0000001f;
  }

  .who {
    width: 100%;
    max-width: 0;
    padding: 0;
    text-align: start;
  }

  .person {
    display: flex;
    gap: 0.5em;
    align-items: center;
    height: var(--row, 44px);
  }

  .face {
    flex: 0 0 calc(var(--row, 44px) * 0.72);
  }

  button {
    flex: auto;
    align-self: stretch;
    padding: 0;
    border: 0;
    background: none;
    text-align: start;
    cursor: pointer;
  }

  /* It gives way before the name does. */
  small {
    flex-shrink: 1000;
  }

  button,
  bdi,
  small {
    overflow: hidden;
    text-overflow: ellipsis;
  }

  .place,
  .opposition,
  .out {
    color: var(--ink-soft);
  }

  .points {
    font-weight: 700;
  }

  .own {
    color: var(--brass);
    font-weight: 600;
  }
</style>
