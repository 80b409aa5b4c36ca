<!-- @component The results by variant, by size of table and by level. -->
<script lang="ts">
  import Tags from "@lucide/svelte/icons/tags";
  import { RULE_CHOICES, STAKES, type Summary } from "../game/boundary.ts";
  import { t } from "../i18n/index.ts";
  import { levelName, number, percent } from "../profile/words.ts";
  import Meter from "../ui/Meter.svelte";

  const { summary }: { summary: Summary } = $props();

  const RESULTS = ["win", "draw", "loss"] as const;

  const splits = $derived({
    variant: RULE_CHOICES.variant.map((id) => ({ id, name: t(`setup.${id}`) })),
    players: RULE_CHOICES.players.map((id) => ({ id, name: t("setup.size", { count: id }) })),
    level: STAKES.map(({ level }) => ({ id: level, name: levelName(level) })),
  });
</script>

<section class="panel">
  <h2>{t("stats.split")}</h2>
  {#each Object.entries(splits) as [split, groups] (split)}
    <table>
      <thead>
        <tr>
          <th scope="col">{t(`stats.split.${split}`)}</th>
          <th scope="col">{t("stats.split.games")}</th>
          {#each RESULTS as result (result)}
            <th scope="col" aria-label={t(`stats.${result}`)}>{t(`stats.letter.${result}`)}</th>
          {/each}
          <th scope="col">
            <Tags size={16} aria-hidden="true" />
            <span class="visually-hidden">{t("stats.split.epaulettes")}</span>
          </th>
        </tr>
      </thead>
      <tbody>
        {#each groups as { id, name } (id)}
          {const tally = $derived(summary.tallies[`${split}:${id}`])}
          {#if tally}
            <tr data-split="{split}:{id}">
              <th scope="row">
                <span class="name">{name} <span>{percent(tally.win / tally.games)}</span></span>
                <Meter value={tally.win / tally.games} />
              </th>
              <td>{number(tally.games)}</td>
              {#each RESULTS as result (result)}<td class={result}>{tally[result]}</td>{/each}
              <td>{tally.given}:{tally.received}</td>
            </tr>
          {/if}
        {/each}
      </tbody>
    </table>
  {/each}
  <p class="hint">{t("stats.split.letters")}</p>
</section>

<style>
  table {
    --meter-height: 4px;
    width: 100%;
    border-collapse: collapse;
    font-size: 0.8125rem;
    font-variant-numeric: tabular-nums;
    text-align: right;
  }

  th,
  td {
    width: 11%;
    padding: 5px 0 5px 4px;
    font-weight: 400;
  }

  th:first-child {
    width: 40%;
    padding-left: 0;
    text-align: left;
  }

  thead {
    border-bottom: 1px solid var(--line);
    color: var(--ink-soft);
  }

  thead :global(svg) {
    vertical-align: middle;
  }

  .name {
    display: flex;
    gap: 4px;
    justify-content: space-between;
    margin-bottom: 2px;
    font-weight: 600;
  }

  .name span {
    color: var(--brass);
  }

  .win {
    color: var(--good);
  }

  .loss {
    color: var(--bad);
  }
</style>
