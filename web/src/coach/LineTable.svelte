<!-- @component A move played on, with all hands open, in place of an error or as that error. -->
<script lang="ts">
  import ChevronLeft from "@lucide/svelte/icons/chevron-left";
  import ChevronRight from "@lucide/svelte/icons/chevron-right";
  import Pause from "@lucide/svelte/icons/pause";
  import Play from "@lucide/svelte/icons/play";
  import { onMount } from "svelte";
  import type { Line, Move } from "../game/boundary.ts";
  import { t } from "../i18n/index.ts";
  import { PythonError } from "../python/python.svelte.ts";
  import MoveText from "../table/MoveText.svelte";
  import { Playback } from "../table/stage/playback.svelte.ts";
  import Table from "../table/Table.svelte";
  import Waiting from "../table/Waiting.svelte";
  import { reasonText } from "../table/words.ts";
  import Failure from "../ui/Failure.svelte";
  import type { Choice, Reviewing } from "./review.svelte.ts";

  interface Props {
    review: Reviewing;
    choice: Choice;
    move: Move;
    onclose: () => void;
  }

  const { review, choice, move, onclose }: Props = $props();

  let shown = $state.raw<{ line: Line; playback: Playback } | null>(null);
  let failure = $state.raw<PythonError | null>(null);
  let isOpen = true;

  async function load(): Promise<void> {
    failure = null;
    try {
      const line = await review.lineOf(choice, move);
      if (!isOpen) return;
      shown = { line, playback: new Playback(line.frames) };
      shown.playback.toggleHands();
      await shown.playback.play();
    } catch (error) {
      if (!(error instanceof PythonError)) throw error;
      failure = error;
    }
  }

  onMount(() => {
    void load();
    return () => {
      isOpen = false;
      shown?.playback.pause();
    };
  });
</script>

{#snippet control(key: string, Icon: typeof Play, onclick: () => unknown)}
  <button class="button icon" aria-label={t(`coach.line.${key}`)} {onclick}>
    <Icon aria-hidden="true" />
  </button>
{/snippet}

{#if shown}
  {const { line, playback } = $derived(shown)}
  {const isAtEnd = $derived(playback.index === playback.last && !playback.stage.busy)}
  {const ending = $derived([line.ending, line.beside].flatMap((it) => (it ? reasonText(it) : [])))}
  <Table stage={playback.stage} autoMove={false} onmove={() => {}} onleave={onclose}>
    {#snippet banner()}
      <div class="note" data-testid="line">
        <MoveText {move} board={choice.frame.board} />
        <p class="hint">{t(`coach.line.${line.cards}`)}</p>
        <p role="status">{isAtEnd ? ending.join(" ") : ""}</p>
      </div>
    {/snippet}
    {#snippet footer()}
      <div class="controls">
        {@render control("previous", ChevronLeft, () => playback.jump(playback.index - 1))}
        {#if playback.playing}
          {@render control("pause", Pause, () => playback.pause())}
        {:else}
          {@render control("play", Play, () => playback.play())}
        {/if}
        {@render control("next", ChevronRight, () => playback.forward())}
        <button class="button primary" onclick={() => onclose()}>{t("coach.practice.back")}</button>
      </div>
    {/snippet}
  </Table>
{:else}
  <Waiting />
{/if}

{#if failure}<Failure message={t(failure.key, failure.values)} onretry={load} />{/if}

<style>
  .note {
    width: 30em;
    max-width: 100%;
  }

  .hint {
    font-size: 0.95em;
  }

  [role="status"] {
    min-height: 1lh;
    color: var(--brass);
    font-weight: 600;
  }

  .controls {
    display: flex;
    gap: 5px;
    padding: 5px;
    border-radius: 18px;
    background: var(--plate);
  }

  .primary {
    flex: 1;
    min-width: 0;
    padding-inline: 6px;
    line-height: 1.1;
  }
</style>
