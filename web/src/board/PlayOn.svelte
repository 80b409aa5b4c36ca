<!-- @component A position of the board, played to its end against bots. -->
<script lang="ts">
  import Undo from "@lucide/svelte/icons/undo-2";
  import { onMount, untrack } from "svelte";
  import type { Setup } from "../game/boundary.ts";
  import { t } from "../i18n/index.ts";
  import ResultScreen from "../table/result/ResultScreen.svelte";
  import Table from "../table/Table.svelte";
  import Failure from "../ui/Failure.svelte";
  import { closeOnBack } from "../ui/router.svelte.ts";
  import { PlayOnGame } from "./playOn.svelte.ts";

  const { text, level, onclose }: { text: string; level: Setup["level"]; onclose: () => void } =
    $props();

  const game = untrack(() => new PlayOnGame({ text, level }));
  const { stage } = game;

  closeOnBack(() => onclose());
  onMount(() => {
    game.restart();
    return () => game.close();
  });
</script>

<div inert={Boolean(stage.frame?.outcome)}>
  <Table {stage} onmove={(move) => game.play(move)} onleave={onclose}>
    {#snippet tools()}
      <button
        aria-label={t("board.play.undo")}
        title={t("board.play.undo")}
        disabled={typeof game.turn?.undo !== "number"}
        onclick={() => game.undo()}
      >
        <Undo size={22} />
      </button>
    {/snippet}
  </Table>
</div>

{#if stage.frame?.outcome}
  <ResultScreen frame={stage.frame} brief>
    {#snippet actions()}
      <button class="button" onclick={() => game.restart()}>{t("coach.practice.again")}</button>
      <button class="button primary" onclick={() => onclose()}>{t("board.play.back")}</button>
    {/snippet}
  </ResultScreen>
{/if}

{#if game.failure}
  <Failure message={t(game.failure.key, game.failure.values)} onretry={() => game.retry()} />
{/if}
