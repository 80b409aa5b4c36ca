<!-- @component The habits that cost most, each with errors that open in their game's review. -->
<script lang="ts">
  import ChevronRight from "@lucide/svelte/icons/chevron-right";
  import GraduationCap from "@lucide/svelte/icons/graduation-cap";
  import type { Habit, Topic } from "../../game/boundary.ts";
  import { t } from "../../i18n/index.ts";
  import { clock, day } from "../../profile/words.ts";
  import Mark from "../Mark.svelte";
  import type { NotedGame } from "../notebook.svelte.ts";
  import { addressOf, percent } from "../words.ts";
  import { ENOUGH_GAMES, habitsOf } from "./sums.ts";

  const { games }: { games: NotedGame[] } = $props();

  const LESSONS: Record<Habit, Topic> = {
    takes_too_soon: "taking",
    defends_too_long: "taking",
    spends_trumps: "trumps",
    hoards_trumps: "trumps",
    misses_transfers: "transfers",
    hasty_transfers: "transfers",
    holds_back: "stock",
    throws_too_much: "trumps",
    ignores_pairs: "pairs",
    wrong_cover: "counting",
    wrong_attack: "counting",
  };

  const habits = $derived(habitsOf(games));
</script>

<section class="panel" data-testid="habits">
  <h2>{t("progress.habits")}</h2>
  {#if !habits}
    <p>{t("progress.habits.few", { have: games.length, need: ENOUGH_GAMES })}</p>
  {:else}
    {#each habits as { habit, times, cost, examples } (habit)}
      <article>
        <h3>{t(`progress.${habit}`)}</h3>
        <p>{t(`progress.${habit}.about`)}</p>
        <p class="hint">
          {t("progress.habit.cost", {
            times,
            games: games.length,
            points: Math.round(1000 * cost) / 10,
          })}
        </p>
        {#each examples as { entry, index, verdict, loss } (entry.id)}
          <a class="example" href="#/{addressOf(entry.id, index)}">
            <Mark {verdict} />
            <span>
              {t(`coach.verdict.${verdict}`)}, −{percent(loss)}%
              <span class="hint">{day(entry.finished)}, {clock(entry.finished)}</span>
            </span>
            <ChevronRight size={20} aria-hidden="true" />
          </a>
        {/each}
        <a class="lesson" href="#/lesson/{LESSONS[habit]}">
          <GraduationCap size={20} aria-hidden="true" />
          {t("progress.habit.lesson", { title: t(`lessons.${LESSONS[habit]}`) })}
        </a>
      </article>
    {:else}
      <p>{t("progress.habits.none")}</p>
    {/each}
  {/if}
</section>

<style>
  article {
    display: grid;
    gap: 4px;
    padding-top: 14px;
    border-top: 1px solid var(--line);
  }

  h3 {
    color: var(--brass);
    font-size: 1.05rem;
  }

  a {
    display: flex;
    gap: 10px;
    align-items: center;
    min-height: 44px;
    padding-inline: 10px 6px;
  }

  .example {
    padding-block: 4px;
    border-radius: 10px;
    background: var(--panel-raised);
    color: inherit;
    text-decoration: none;
  }

  .example > span:not(:first-child) {
    display: flex;
    flex: 1;
    flex-wrap: wrap;
    gap: 0 10px;
    align-items: baseline;
    justify-content: space-between;
  }
</style>
