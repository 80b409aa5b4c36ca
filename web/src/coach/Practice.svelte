<!-- @component "Try again from here": the game goes on from before move `index` of a record. -->
<script lang="ts">
  import { onMount, untrack } from "svelte";
  import { t } from "../i18n/index.ts";
  import SoloTable from "../solo/SoloTable.svelte";
  import ResultScreen from "../table/result/ResultScreen.svelte";
  import Failure from "../ui/Failure.svelte";
  import { PracticeGame } from "./practice.svelte.ts";

  const { record, index, onclose }: { record: object; index: number; onclose: () => void } =
    $props();

  const game = untrack(() => new PracticeGame(record, index));
  const { stage } = game;
  const untouched = $derived(stage.current?.seq === index && !stage.pending);

  onMount(() => {
    game.open();
    return () => game.close();
  });
</script>

<SoloTable {game} note={untouched ? t("coach.practice") : undefined} onleave={onclose} />

{#if stage.frame?.outcome}
  <ResultScreen frame={stage.frame} brief>
    <p class="hint">{t("coach.practice")}</p>
    {#snippet actions()}
      <button class="button" onclick={() => game.restart()}>{t("coach.practice.again")}</button>
      <button class="button primary" onclick={() => onclose()}>{t("coach.practice.back")}</button>
    {/snippet}
  </ResultScreen>
{/if}

{#if game.failure}
  <Failure message={t(game.failure.key, game.failure.values)} onretry={() => game.open()} />
{/if}
