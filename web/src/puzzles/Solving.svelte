<!-- @component One puzzle on the game's own table. -->
<script lang="ts">
  import Eye from "@lucide/svelte/icons/eye";
  import Play from "@lucide/svelte/icons/play";
  import RotateCcw from "@lucide/svelte/icons/rotate-ccw";
  import Share from "@lucide/svelte/icons/share-2";
  import SkipForward from "@lucide/svelte/icons/skip-forward";
  import Undo from "@lucide/svelte/icons/undo-2";
  import { onMount, untrack } from "svelte";
  import BoardButton from "../board/BoardButton.svelte";
  import BoardLayer from "../board/BoardLayer.svelte";
  import { t } from "../i18n/index.ts";
  import { settings } from "../settings/settings.svelte.ts";
  import ShareSheet from "../sharing/ShareSheet.svelte";
  import Table from "../table/Table.svelte";
  import Waiting from "../table/Waiting.svelte";
  import Failure from "../ui/Failure.svelte";
  import { back, go } from "../ui/router.svelte.ts";
  import { Attempt } from "./attempt.svelte.ts";
  import Choices from "./Choices.svelte";
  import Ending from "./Ending.svelte";
  import Note from "./Note.svelte";
  import { noteOn, titleOf } from "./words.ts";

  const { id }: { id: string } = $props();

  const attempt = new Attempt(untrack(() => id));
  const { stage } = attempt;
  const { opening, turn, phase, day } = $derived(attempt);
  const { failure } = $derived(attempt.retrier);
  const title = $derived(opening ? titleOf(opening.puzzle, day !== null) : t("puzzles.title"));
  const note = $derived(opening && turn && noteOn(turn, phase, opening));
  const solved = $derived(phase === "solving" && turn?.verdict === "won");
  const hasChoices = $derived(phase === "slipped" || (!solved && Boolean(stage.frame?.outcome)));

  let sharing = $state(false);
  let analysed = $state.raw<Promise<string>>();

  onMount(() => {
    void attempt.open();
    return () => attempt.close();
  });
</script>

{#snippet choices()}<Choices {attempt} />{/snippet}

<main>
  <h1 class="visually-hidden">{title}</h1>
  {#if analysed}
    <BoardLayer position={analysed} onclose={() => (analysed = undefined)} />
  {:else if note}
    <div inert={solved && Boolean(stage.frame?.outcome)}>
      <Table
        {stage}
        onmove={(move) => attempt.play(move)}
        onleave={back}
        autoMove={settings.autoMove && !failure && !sharing}
        hint={phase === "shown" && stage.choices ? turn?.best : null}
        footer={hasChoices ? choices : undefined}
      >
        {#snippet tools()}
          {@render tool("puzzles.restart", RotateCcw, () => attempt.restart())}
          {@render tool("puzzles.show", Eye, () => attempt.reveal(), solved || phase === "shown")}
          <BoardButton onclick={() => (analysed = attempt.analyse())} />
          {@render tool("puzzles.skip", SkipForward, () => attempt.next())}
          {@render tool("share.open", Share, () => (sharing = true))}
        {/snippet}
        {#snippet banner()}<Note {title} {note} />{/snippet}
        {#snippet aside()}
          {#if phase === "exploring"}
            {@render beside("puzzles.retry", Undo, () => attempt.retry())}
          {:else if phase === "shown"}
            {@render beside("puzzles.advance", Play, () => attempt.advance())}
          {/if}
        {/snippet}
      </Table>
    </div>
    {#if solved && stage.frame?.outcome}
      <Ending
        {id}
        isDaily={day !== null}
        frame={stage.frame}
        onnext={() => attempt.next()}
        onanalyse={() => (analysed = attempt.analyse())}
      />
    {/if}
  {:else}
    <Waiting />
  {/if}
  {#if sharing}<ShareSheet subject={{ puzzle: id }} onclose={() => (sharing = false)} />{/if}
  <p class="visually-hidden" role="status">{note?.text}</p>
  {#if failure?.error.key === "app.refused" && !opening}
    <Failure
      message={t("puzzles.missing")}
      action={t("puzzles.all")}
      onretry={() => go("puzzles", { replace: true })}
    />
  {:else if failure}
    <Failure message={t(failure.error.key, failure.error.values)} onretry={failure.retry} />
  {/if}
</main>

{#snippet tool(key: string, Icon: typeof Eye, onclick: () => unknown, disabled = false)}
  <button aria-label={t(key)} title={t(key)} {disabled} {onclick}><Icon size={22} /></button>
{/snippet}

{#snippet beside(key: string, Icon: typeof Eye, onclick: () => unknown)}
  <button class="button icon primary" aria-label={t(key)} title={t(key)} {onclick}>
    <Icon />
  </button>
{/snippet}

<style>
  main {
    position: fixed;
    inset: 0;
  }
</style>
