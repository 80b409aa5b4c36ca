<!-- @component The two teams, or the finishing order, where going out together shares a place. -->
<script lang="ts">
  import Avatar from "../../art/Avatar.svelte";
  import type { Frame, Outcome, Seat } from "../../game/boundary.ts";
  import { t } from "../../i18n/index.ts";
  import Tally from "../Tally.svelte";
  import { nameOf } from "../words.ts";
  import { resultsOf, teamsOf } from "./outcome.ts";

  const { frame, outcome }: { frame: Frame; outcome: Outcome } = $props();
  const id = $props.id();

  const results = $derived(resultsOf(frame, outcome));
  const many = $derived(frame.players.length > 3);
</script>

{#snippet player(seat: Seat)}
  <span class="face"><Avatar id={frame.players[seat]?.avatar ?? ""} /></span>
  <bdi>{seat === frame.seat ? t("table.you") : nameOf(seat, frame)}</bdi>
  <Tally tally={frame.score?.tallies[seat]} stacked={many} />
{/snippet}

{#if frame.rules.teams}
  <div class="teams">
    {#each teamsOf(frame, outcome) as { seats, result }, index (index)}
      <div>
        <h3 id="{id}-{index}" class={result}>{t(`result.team.${result}`)}</h3>
        <ul aria-labelledby="{id}-{index}">
          {#each seats as seat (seat)}
            <li class={{ own: seat === frame.seat }}>
              {@render player(seat)}
              {#if results[seat] !== result}
                <em>{t("result.team.resigned", { you: String(seat === frame.seat) })}</em>
              {/if}
            </li>
          {/each}
        </ul>
      </div>
    {/each}
  </div>
{:else}
  <ol aria-label={t("result.order")} class={{ many }}>
    {#each outcome.places as seats, index (index)}
      {#each seats as seat (seat)}
        <li class={{ own: seat === frame.seat }}>
          <span class="place">{outcome.places.slice(0, index).flat().length + 1}</span>
          {@render player(seat)}
          {#if results[seat] === "lost" && !(frame.score && many)}<em>{t("result.loser")}</em>{/if}
        </li>
      {/each}
    {/each}
  </ol>
{/if}

<style>
  ol,
  ul,
  .teams {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 4px;
    margin: 0;
    padding: 0;
  }

  .many,
  .teams {
    grid-template-columns: repeat(2, minmax(0, 1fr));
    font-size: 0.875rem;
  }

  .many li:last-child:nth-child(odd) {
    grid-column: span 2;
  }

  .teams {
    column-gap: 12px;
  }

  h3 {
    margin: 0 0 4px;
    color: var(--ink-soft);
    font: 600 1em var(--font);
    text-align: center;
  }

  h3.won {
    color: var(--brass);
  }

  h3.lost {
    color: var(--bad);
  }

  li {
    display: flex;
    gap: 0.45em;
    align-items: center;
    padding: 4px 8px;
    border-radius: 10px;
    background: #0000002e;
  }

  .own {
    box-shadow: inset 0 0 0 1px #ecc36b99;
    font-weight: 650;
  }

  .place {
    min-width: 0.7em;
    color: var(--brass);
    font-family: var(--font-display);
    font-weight: 700;
  }

  .face {
    flex: 0 0 1.8em;
  }

  bdi {
    flex: 1;
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  em {
    color: var(--bad);
    font-size: 0.85em;
    font-style: normal;
    font-weight: 600;
  }
</style>
