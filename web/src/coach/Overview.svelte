<!-- @component A review at a glance: accuracy, chances, the turning point and every choice. -->
<script lang="ts">
  import ArrowLeft from "@lucide/svelte/icons/arrow-left";
  import ChevronRight from "@lucide/svelte/icons/chevron-right";
  import type { Snippet } from "svelte";
  import { playerName } from "../art/names.ts";
  import type { Seat } from "../game/boundary.ts";
  import { t } from "../i18n/index.ts";
  import Loading from "../python/Loading.svelte";
  import Chances from "./Chances.svelte";
  import ChoiceList from "./ChoiceList.svelte";
  import { ownerOf, type Reviewing } from "./review.svelte.ts";
  import Score from "./Score.svelte";
  import { turningStory } from "./words.ts";

  interface Props {
    review: Reviewing | null;
    at: number;
    /** The table is in sight too. */
    beside: boolean;
    /** What went wrong, if the review has stopped. */
    failure?: Snippet;
    onpick: (index: number) => void;
    onseat: (seat: Seat) => void;
    onclose: () => void;
  }

  const { review, at, beside, failure, onpick, onseat, onclose }: Props = $props();
</script>

<div class={["overview", { beside }]}>
  <header>
    {#if !beside || !review?.choices.length}
      <button class="button icon" aria-label={t("app.back")} onclick={() => onclose()}>
        <ArrowLeft />
      </button>
    {/if}
    <h1 tabindex="-1" {@attach (heading) => heading.focus()}>{t("coach.review")}</h1>
    {#if review?.players.length}
      <select
        class="field"
        aria-label={t("coach.review.player")}
        value={review.seat}
        onchange={({ currentTarget }) => onseat(Number(currentTarget.value))}
      >
        {#each review.players as player, seat (seat)}
          {const isYou = $derived(seat === ownerOf(review.record) && !player.bot && !player.name)}
          {const name = $derived(isYou ? t("table.you") : playerName(player))}
          <option value={seat}>{t("coach.review.seat", { number: seat + 1, name })}</option>
        {/each}
      </select>
    {/if}
  </header>

  {#if failure}
    {@render failure()}
  {:else if !review?.turns}
    <Loading />
  {:else if review.summary && review.choices.length === 0}
    <p class="panel">{t("coach.review.no_choices")}</p>
  {:else}
    {const turn = $derived(review.summary?.turning_point)}
    <Score {review} />
    <section class="panel">
      <h2>{t("coach.review.chart")}</h2>
      <Chances {review} at={beside ? at : null} {onpick} />
      {#if turn}
        <button class="turning" data-testid="turning" onclick={() => onpick(review.turning)}>
          <span>
            <b>{t("coach.review.turning.at", { number: review.turning + 1 })}</b>
            {turningStory(turn)}
          </span>
          <ChevronRight aria-hidden="true" />
        </button>
      {/if}
    </section>
    <div class="list">
      <ChoiceList choices={review.choices} {at} follows={beside} {onpick} />
      <p class="hint">{t("coach.review.fair")}</p>
    </div>
    {#if !beside && review.choices.length > 0}
      <footer>
        <button class="button primary" onclick={() => onpick(0)}>{t("coach.review.begin")}</button>
      </footer>
    {/if}
  {/if}
</div>

<style>
  .overview {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 10px;
    max-width: 680px;
    margin-inline: auto;
    padding: max(12px, env(safe-area-inset-top)) max(12px, env(safe-area-inset-right)) 0
      max(12px, env(safe-area-inset-left));
  }

  header {
    display: flex;
    gap: 12px;
    align-items: center;
    min-height: 48px;
  }

  h1 {
    flex: 1;
    font-size: 1.45rem;
  }

  select {
    width: auto;
    min-width: 0;
    max-width: 48%;
    text-overflow: ellipsis;
  }

  section {
    gap: 4px;
    padding: 12px;
  }

  section > h2 {
    font-size: 1rem;
  }

  .turning {
    display: grid;
    grid-template-columns: 1fr auto;
    align-items: center;
    padding: 8px 4px 8px 12px;
    border: 0;
    border-radius: 10px;
    background: #ffffff1c;
    font-size: 0.875rem;
    line-height: 1.3;
    text-align: left;
    cursor: pointer;
  }

  b {
    display: block;
    color: var(--brass);
  }

  .hint {
    padding: 10px 4px 12px;
  }

  /* Where there is height for it, the chart stays in sight and only the list scrolls. */
  @media (min-height: 720px) {
    .beside {
      grid-template-rows: auto auto auto minmax(0, 1fr);
      max-height: 100%;
    }

    .beside .list {
      overflow-y: auto;
      scrollbar-width: thin;
      scroll-padding-block: 48px;
    }
  }

  footer {
    position: sticky;
    z-index: 2;
    bottom: 0;
    display: grid;
    margin-top: -22px;
    padding-block: 16px max(12px, env(safe-area-inset-bottom));
    background: linear-gradient(transparent, var(--ground) 14px);
  }
</style>
