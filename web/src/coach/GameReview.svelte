<!-- @component A game's review. A desktop shows its overview beside the table, a phone in turn. -->
<script lang="ts">
  import { onDestroy, tick } from "svelte";
  import { MediaQuery } from "svelte/reactivity";
  import BoardLayer from "../board/BoardLayer.svelte";
  import type { Move, Seat } from "../game/boundary.ts";
  import { t } from "../i18n/index.ts";
  import { explain } from "../profile/files.ts";
  import { python, WorkerFailure } from "../python/python.svelte.ts";
  import Waiting from "../table/Waiting.svelte";
  import { closeOnBack } from "../ui/router.svelte.ts";
  import Explanation from "./Explanation.svelte";
  import LineTable from "./LineTable.svelte";
  import Overview from "./Overview.svelte";
  import Practice from "./Practice.svelte";
  import { ownerOf, Reviewing } from "./review.svelte.ts";
  import ReviewTable from "./ReviewTable.svelte";

  interface Props {
    find: () => Promise<object>;
    /** The place in the record of a move to open on. */
    index?: number;
    onclose: () => void;
  }

  const { find, index, onclose }: Props = $props();

  const roomy = new MediaQuery("(min-width: 960px) and (min-height: 600px)");

  let review = $state.raw<Reviewing | null>(null);
  let failure = $state.raw<unknown>(null);
  /** Which of the choices is on the table. */
  let at = $state(0);
  let view = $state<"overview" | "table" | "practice" | "line" | "board">("overview");
  let isExplaining = $state(false);
  /** The move that the view "line" plays on. */
  let tried = $state<Move>("");
  /** A choice has been picked, so the one that `index` names no longer takes the table. */
  let hasArrived = $state(false);
  let root: HTMLElement | null;

  const choice = $derived(review?.choices[at]);
  const beside = $derived(roomy.current);
  const isAway = $derived(view === "practice" || view === "line" || view === "board");

  async function start(seat?: Seat): Promise<void> {
    review?.stop();
    [failure, at] = [null, 0];
    try {
      const record = review?.record ?? (await find());
      review = new Reviewing(record, seat ?? ownerOf(record), review?.players);
      await review.run();
    } catch (error) {
      failure = error;
      view = "overview";
    }
  }

  /** What had the focus is gone with the view before, so the focus is handed on. */
  async function show(next: typeof view): Promise<void> {
    view = next;
    await tick();
    // Two steps back at once may have closed the whole review.
    if (!root) return;
    const row = root.querySelector<HTMLElement>("[aria-current=true]");
    (next === "overview" && row ? row : root).focus();
  }

  function pick(place: number): void {
    [at, hasArrived] = [place, true];
    if (!beside) void show("table");
  }

  function playOn(move: Move): void {
    tried = move;
    void show("line");
  }

  export function back(): void {
    if (isAway) void show("table");
    else if (view === "table" && !beside) void show("overview");
    else onclose();
  }

  closeOnBack(back, () => view !== "overview" && !beside);
  closeOnBack(back, () => isAway);

  $effect(() => {
    const wanted = review?.choices.findIndex((each) => each.index === index) ?? -1;
    if (!hasArrived && wanted >= 0) pick(wanted);
  });

  void start();
  onDestroy(() => review?.stop());
</script>

{#snippet failed()}
  <div class="panel" role="alert">
    <p>{explain(failure, "history.foreign")}</p>
    {#if failure instanceof WorkerFailure}
      <button class="button" onclick={() => start(review?.seat)}>{t("app.retry")}</button>
    {/if}
  </div>
{/snippet}

<div class={["review", { beside }]} bind:this={root} tabindex="-1" data-testid="game-review">
  {#if view === "practice" && review && choice}
    <Practice record={review.record} index={choice.index} onclose={back} />
  {:else if view === "line" && review && choice}
    <LineTable {review} {choice} move={tried} onclose={back} />
  {:else if view === "board" && review && choice}
    {const { record, seat } = $derived(review)}
    <BoardLayer
      position={python.call("board.of_game", { record, seat, moves: choice.index })}
      onclose={back}
    />
  {:else}
    {#if beside || view === "table"}
      <div class="board">
        {#if review && choice}
          <ReviewTable
            {review}
            {choice}
            bind:at
            charted={!beside}
            onexplain={() => (isExplaining = true)}
            onretry={() => show("practice")}
            onleave={back}
            onanalyse={() => show("board")}
          />
          {#if isExplaining}
            <Explanation {review} {choice} onplay={playOn} onclose={() => (isExplaining = false)} />
          {/if}
        {:else}
          <Waiting />
        {/if}
      </div>
    {/if}
    <div class="side" hidden={!beside && view === "table"}>
      <Overview
        {review}
        {at}
        {beside}
        failure={failure ? failed : undefined}
        onpick={pick}
        onseat={start}
        {onclose}
      />
    </div>
  {/if}
</div>

<style>
  .review {
    position: fixed;
    inset: 0;
    display: flex;
    outline: none;
    background: var(--ground);
  }

  .board {
    position: relative;
    flex: 1;
  }

  .side {
    flex: 1;
    min-width: 0;
    overflow-y: auto;
    scroll-padding-block: 90px;
  }

  .beside .side {
    flex: 0 0 clamp(350px, 25vw, 460px);
    border-left: 1px solid var(--line);
  }
</style>
