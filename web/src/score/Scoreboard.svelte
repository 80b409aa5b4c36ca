<!-- @component The players from best to worst, with a mark for each game. -->
<script lang="ts">
  import Crown from "@lucide/svelte/icons/crown";
  import Avatar from "../art/Avatar.svelte";
  import { playerName } from "../art/names.ts";
  import ScoreMark from "../art/ScoreMark.svelte";
  import { t } from "../i18n/index.ts";
  import type { Scored } from "./words.ts";

  const { score, players, seat: own }: Scored = $props();

  /** Only the latest games are drawn. The totals have them all. */
  const MOST_MARKS = 20;

  const rows = $derived(
    score.tallies
      .map((tally, seat) => ({ ...tally, seat, player: players[seat] }))
      .sort((one, other) => one.place - other.place),
  );
  const length = $derived(score.goal?.kind === "games" ? score.goal.count : 0);
  /** A space stands for a game that is still to be played. */
  const marksOf = (seat: number): string[] => [
    ...(score.marks[seat] ?? "").slice(-MOST_MARKS).padEnd(Math.min(length, MOST_MARKS)),
  ];
</script>

<table data-testid="scoreboard" aria-label={t("score.title")} class={{ many: rows.length > 4 }}>
  <thead>
    <tr>
      <th class="place"><span class="visually-hidden">{t("score.place")}</span></th>
      <th><span class="visually-hidden">{t("score.player")}</span></th>
      <th class="total">{t("score.losses")}</th>
      <th class="total wide">{t("score.epaulettes")}</th>
    </tr>
  </thead>
  <tbody>
    {#each rows as { seat, player, place, losses, epaulettes } (seat)}
      {const best = $derived(score.over && score.best.includes(seat))}
      <tr class={{ own: seat === own, best, worst: score.over && score.worst.includes(seat) }}>
        <td class="place">
          {#if best}<Crown size={18} role="img" aria-label={String(place)} />{:else}{place}{/if}
        </td>
        <th scope="row">
          <div class="player">
            <span class="face"><Avatar id={player?.avatar ?? ""} /></span>
            <bdi>{seat === own || !player ? t("table.you") : playerName(player)}</bdi>
            <span class="marks" aria-hidden="true">
              {#each marksOf(seat) as mark, game (game)}
                <span data-mark={mark}>
                  {#if /\d/.test(mark)}<ScoreMark kind="cap" />{/if}
                </span>
              {/each}
            </span>
          </div>
        </th>
        <td class="total">{losses}</td>
        <td class={["total", { none: epaulettes === 0 }]}>{epaulettes}</td>
      </tr>
    {/each}
  </tbody>
</table>

<style>
  table {
    width: 100%;
    border-spacing: 0 3px;
    table-layout: fixed;
  }

  thead th {
    padding: 0;
    color: var(--ink-soft);
    font: 0.75rem var(--font);
  }

  tbody tr > * {
    padding: 5px 0;
    background: #0000002e;
  }

  .many tbody tr > * {
    padding: 2px 0;
  }

  tbody tr > :first-child {
    border-radius: 10px 0 0 10px;
  }

  tbody tr > :last-child {
    border-radius: 0 10px 10px 0;
  }

  tbody .best > * {
    background: #ecc36b30;
  }

  tbody .worst > * {
    background: #b5403a4d;
  }

  .place {
    width: 30px;
  }

  .total {
    width: 44px;
  }

  .wide {
    width: 66px;
  }

  td {
    font: 700 1.2rem/1 var(--font-display);
    text-align: center;
  }

  td.place {
    color: var(--brass);
    font-size: 1rem;
  }

  td.place :global(svg) {
    vertical-align: middle;
  }

  .none {
    color: var(--ink-soft);
    font-weight: 400;
  }

  .player {
    display: grid;
    grid-template-columns: 32px minmax(0, 1fr);
    column-gap: 8px;
    align-items: center;
    font-weight: 500;
    text-align: left;
  }

  .face {
    grid-row: span 2;
  }

  bdi {
    overflow: hidden;
    font-size: 0.9375rem;
    line-height: 1.25;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  .own bdi {
    color: var(--brass);
    font-weight: 650;
  }

  .marks {
    display: grid;
    grid-template-columns: repeat(10, minmax(0, 16px));
    font-size: 10px;
  }

  [data-mark] {
    position: relative;
    display: grid;
    place-content: start center;
    height: 15px;
  }

  [data-mark]::after {
    position: absolute;
    content: "";
  }

  :is([data-mark="-"], [data-mark=" "])::after {
    top: 4px;
    left: calc(50% - 3px);
    width: 6px;
    height: 6px;
    border: 1px solid #ffffff59;
    border-radius: 50%;
  }

  [data-mark="-"]::after {
    border: 0;
    background: var(--good);
  }

  [data-mark="="]::after {
    inset: 4px 2px 6px;
    border-block: 1.5px solid var(--ink-soft);
  }

  /* An epaulette under the cap, or one on each side. */
  :is([data-mark="1"], [data-mark="2"])::after {
    inset: auto 1px 0;
    height: 3px;
    border-left: 4px solid var(--brass);
  }

  [data-mark="2"]::after {
    border-right: 4px solid var(--brass);
  }
</style>
