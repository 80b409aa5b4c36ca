<!-- @component An exercise on the game's own table, with what the coach says of each move. -->
<script lang="ts">
  import Grid from "@lucide/svelte/icons/grid-3x3";
  import Lightbulb from "@lucide/svelte/icons/lightbulb";
  import RotateCcw from "@lucide/svelte/icons/rotate-ccw";
  import { onMount, type Snippet } from "svelte";
  import BoardButton from "../board/BoardButton.svelte";
  import BoardLayer from "../board/BoardLayer.svelte";
  import { t } from "../i18n/index.ts";
  import { settings } from "../settings/settings.svelte.ts";
  import CardCount from "../solo/CardCount.svelte";
  import Table from "../table/Table.svelte";
  import Waiting from "../table/Waiting.svelte";
  import { reasonText } from "../table/words.ts";
  import Dialog from "../ui/Dialog.svelte";
  import Failure from "../ui/Failure.svelte";
  import { back } from "../ui/router.svelte.ts";
  import type { Exercise } from "./exercise.svelte.ts";

  interface Props {
    exercise: Exercise;
    title: string;
    /** The buttons once it is solved. */
    onward: Snippet;
    /** Its text, if it can be opened on the analysis board. */
    position?: () => Promise<string>;
  }

  const { exercise, title, onward, position }: Props = $props();
  const { stage, turn, helped } = $derived(exercise);
  const { failure } = $derived(exercise.retrier);
  const said = $derived(turn?.says.map(reasonText).join(" "));
  /** The buttons wait for the last cards of a win, but a wrong move can be taken back at once. */
  const isOver = $derived(turn?.state === "wrong" || (turn?.state === "solved" && !stage.busy));

  let counting = $state(false);
  let analysed = $state.raw<Promise<string>>();

  onMount(() => void exercise.open());

  /** The board gives the answer away. */
  function analyse(): void {
    if (turn?.state !== "solved") exercise.help();
    analysed = position?.();
  }

  const focusLast = (row: HTMLElement) => (row.lastElementChild as HTMLElement | null)?.focus();
</script>

{#snippet tool(key: string, Icon: typeof Grid, onclick: () => unknown, disabled = false)}
  <button aria-label={t(key)} title={t(key)} {disabled} {onclick}><Icon size={22} /></button>
{/snippet}

{#snippet choices()}
  <div class="choices" {@attach focusLast}>
    {#if turn?.state === "solved"}
      {@render onward()}
    {:else}
      {#if turn?.refutation}
        <button class="button" onclick={() => exercise.refute()}>{t("exercise.why")}</button>
      {/if}
      <button class="button primary" onclick={() => exercise.retry()}>{t("exercise.retry")}</button>
    {/if}
  </div>
{/snippet}

<main>
  <h1 class="visually-hidden">{title}</h1>
  {#if analysed}
    <BoardLayer position={analysed} onclose={() => (analysed = undefined)} />
  {:else if turn}
    {const isSolved = $derived(turn.state === "solved")}
    <Table
      {stage}
      onmove={(move) => exercise.play(move)}
      onleave={back}
      autoMove={settings.autoMove && !failure}
      hint={helped && stage.choices ? turn.best : null}
      footer={isOver ? choices : undefined}
    >
      {#snippet tools()}
        {#if exercise.opening?.count}
          {@render tool("coach.count", Grid, () => (counting = true), !turn.count)}
        {/if}
        {@render tool("exercise.restart", RotateCcw, () => exercise.restart(), isSolved)}
        {@render tool("exercise.answer", Lightbulb, () => exercise.help(), isSolved || helped)}
        {#if position}<BoardButton onclick={analyse} />{/if}
      {/snippet}
      {#snippet banner()}
        <p class="note" data-state={turn.state}><b>{title}</b><span>{said}</span></p>
      {/snippet}
    </Table>
    {#if counting && turn.count}
      <Dialog title={t("coach.count")} onclose={() => (counting = false)}>
        <CardCount count={turn.count} frame={turn.frame} />
      </Dialog>
    {/if}
  {:else}
    <Waiting />
  {/if}
  <p class="visually-hidden" role="status">{said}</p>
  {#if failure}
    <Failure message={t(failure.error.key, failure.error.values)} onretry={failure.retry} />
  {/if}
</main>

<style>
  main {
    position: fixed;
    inset: 0;
  }

  /* The same size for most notes, so that the table does not shift under them. */
  .note {
    display: grid;
    grid-template-rows: auto 1fr;
    align-items: center;
    width: 34em;
    max-width: 100%;
    min-height: 4lh;
    font-size: 1.05em;
  }

  b {
    color: var(--brass);
    font-size: 0.85em;
  }

  [data-state="solved"] {
    color: var(--good);
  }

  [data-state="wrong"] {
    color: var(--bad);
  }

  .choices {
    display: flex;
    gap: 0.4em;
  }

  .choices > :global(.button) {
    flex: 1 1 0;
    min-height: 3.25em;
    padding-inline: 0.4em;
    line-height: 1.15;
    text-align: center;
  }
</style>
