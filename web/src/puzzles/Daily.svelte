<!-- @component Today's puzzle, with the streak. -->
<script lang="ts">
  import CardFace from "../art/CardFace.svelte";
  import type { Puzzle } from "../game/boundary.ts";
  import { t } from "../i18n/index.ts";
  import { settings } from "../settings/settings.svelte.ts";
  import { sortHand } from "../table/layout/sort.ts";
  import { dateOf } from "./days.ts";
  import DayStreak from "./DayStreak.svelte";
  import { isDone, streaks } from "./progress.ts";
  import { today } from "./today.ts";
  import Week from "./Week.svelte";

  const { puzzle }: { puzzle: Puzzle } = $props();

  const hand = $derived(sortHand(puzzle.hand, puzzle.trump, settings));
  const done = $derived(isDone(dateOf(today())));
  const { best } = $derived(streaks());
</script>

<section class="panel" data-testid="daily">
  <header>
    <div>
      <h2>{t("puzzles.daily")}</h2>
      <p class="hint">{t(`setup.${puzzle.variant}`)} · {t(`puzzles.grade.${puzzle.grade}`)}</p>
    </div>
    <div class="streak">
      <DayStreak />
      {#if best > 0}<p class="hint">{t("puzzles.best", { count: best })}</p>{/if}
    </div>
  </header>
  <div class="hand" aria-hidden="true">
    {#each hand as card, index (card)}
      <div style:rotate="{(index - (hand.length - 1) / 2) * 11}deg"><CardFace {card} /></div>
    {/each}
  </div>
  <a class={["button", { primary: !done }]} href="#/puzzle/{puzzle.id}">
    {t(done ? "puzzles.daily.again" : "puzzles.daily.solve")}
  </a>
  <Week />
  {#if done}<p class="hint done">{t("puzzles.daily.done")}</p>{/if}
</section>

<style>
  header {
    display: flex;
    gap: 12px;
    justify-content: space-between;
  }

  h2 {
    font-size: 1.25rem;
  }

  .streak {
    display: grid;
    align-content: start;
    justify-items: end;
    font-size: 1.4rem;
    line-height: 1.1;
  }

  .streak p {
    line-height: 1.4;
  }

  /* The fan is held from below the edge, as if by the button. */
  .hand {
    position: relative;
    height: 104px;
    margin-bottom: -14px;
    overflow: hidden;
  }

  .hand div {
    position: absolute;
    top: 4px;
    left: 50%;
    width: 84px;
    border-radius: 8% / 5.7%;
    box-shadow: -2px 2px 8px #0007;
    transform-origin: 50% 170%;
    translate: -50%;
  }

  .done {
    text-align: center;
  }
</style>
