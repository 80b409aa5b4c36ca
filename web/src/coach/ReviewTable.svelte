<!-- @component One choice on the table: as it was played, or as it would have been better. -->
<script lang="ts">
  import ChevronsRight from "@lucide/svelte/icons/chevrons-right";
  import Eye from "@lucide/svelte/icons/eye";
  import { untrack } from "svelte";
  import { playerName } from "../art/names.ts";
  import BoardButton from "../board/BoardButton.svelte";
  import { t } from "../i18n/index.ts";
  import { closed } from "../table/stage/playback.svelte.ts";
  import { previewMove, readMove } from "../table/stage/preview.ts";
  import { Stage } from "../table/stage/stage.svelte.ts";
  import Table from "../table/Table.svelte";
  import { reasonText } from "../table/words.ts";
  import Mark from "./Mark.svelte";
  import type { Choice, Reviewing } from "./review.svelte.ts";
  import Stepper from "./Stepper.svelte";
  import { colourOf, percent, remarkOn } from "./words.ts";

  interface Props {
    review: Reviewing;
    choice: Choice;
    at: number;
    /** The overview and its chart are out of sight. */
    charted: boolean;
    onexplain: () => void;
    onretry: () => void;
    onleave: () => void;
    onanalyse: () => void;
  }

  let {
    review,
    choice,
    at = $bindable(),
    charted,
    onexplain,
    onretry,
    onleave,
    onanalyse,
  }: Props = $props();

  const stage = new Stage();

  let allHands = $state(false);
  /** Each choice opens on the move that was played. */
  let shown = $derived(choice.move);

  const { verdict, better, why } = $derived(choice);
  const errors = $derived(review.choices.flatMap(({ better }, index) => (better ? [index] : [])));
  const laid = $derived.by(() => {
    const { kind, cards } = readMove(choice.move);
    return kind === "beat" ? cards.slice(1) : cards;
  });
  const amended = $derived(shown === better);
  const remark = $derived(
    why && amended ? reasonText(why) : remarkOn(choice, review.chances[at + 1]),
  );

  $effect(() => {
    const { frame } = choice;
    const { board } = previewMove(frame, shown);
    // A bot whose moves are reviewed keeps its name, rather than becoming "You".
    const players = frame.players.map((one) => (one.bot ? { ...one, name: playerName(one) } : one));
    const drawn = { ...frame, players, board: allHands ? board : closed(board) };
    untrack(() => void stage.show(drawn));
  });
</script>

<div style:--mark={colourOf(verdict)}>
  <Table
    {stage}
    autoMove={false}
    hint={better ?? choice.move}
    marked={better ? laid : []}
    onmove={() => {}}
    {onleave}
  >
    {#snippet tools()}
      <BoardButton onclick={onanalyse} />
      <button
        aria-label={t("history.replay.hands")}
        title={t("history.replay.hands")}
        aria-pressed={allHands}
        onclick={() => (allHands = !allHands)}
      >
        <Eye aria-hidden="true" />
      </button>
      <button
        aria-label={t("coach.review.next_error")}
        title={t("coach.review.next_error")}
        disabled={errors.length === 0}
        onclick={() => (at = errors.find((index) => index > at) ?? errors[0] ?? at)}
      >
        <ChevronsRight aria-hidden="true" />
      </button>
    {/snippet}
    {#snippet banner()}
      <div class="verdict" role="status" data-testid="verdict">
        <p class="heading">
          <Mark verdict={amended ? "best" : verdict} />
          <b style:color={colourOf(amended ? "best" : verdict)}>
            {t(amended ? "coach.review.better" : `coach.verdict.${verdict}`)}
          </b>
          <span>
            {t("coach.review.at", { number: at + 1, count: review.choices.length })} ·
            {t("coach.review.chance", { chance: percent(choice.chance) })}
          </span>
        </p>
        <p class="remark">{remark}</p>
      </div>
    {/snippet}
    {#snippet footer()}<Stepper
        {review}
        {choice}
        bind:at
        bind:shown
        {charted}
        {onexplain}
        {onretry}
      />{/snippet}
  </Table>
</div>

<style>
  /* The same size for every choice, so that the table does not shift under it. */
  .verdict {
    width: 28em;
    max-width: 100%;
    text-align: left;
    text-wrap: wrap;
  }

  .heading {
    display: flex;
    flex-wrap: wrap;
    gap: 0 0.4em;
    align-items: center;
    font-size: 1.05em;
    white-space: nowrap;
  }

  b {
    flex: 1;
  }

  span {
    color: var(--ink-soft);
    font-size: 0.85em;
  }

  .remark {
    display: grid;
    align-content: center;
    min-height: 3lh;
  }
</style>
