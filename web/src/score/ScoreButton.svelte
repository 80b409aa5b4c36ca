<!-- @component How far the games have got. A tap opens the scoreboard. -->
<script lang="ts">
  import ScoreMark from "../art/ScoreMark.svelte";
  import { t } from "../i18n/index.ts";
  import ScoreDialog from "./ScoreDialog.svelte";
  import { describeProgress, type Scored } from "./words.ts";

  const { score, players, seat, playing = false }: Scored & { playing?: boolean } = $props();

  let open = $state(false);
</script>

<button class="button" data-testid="score" onclick={() => (open = true)}>
  <ScoreMark kind="cap" />{t("score.title")}
  <span class="hint">{describeProgress(score, playing)}</span>
</button>
{#if open}<ScoreDialog {score} {players} {seat} onclose={() => (open = false)} />{/if}

<style>
  button {
    min-height: 44px;
    padding-inline: 10px;
  }

  .hint {
    font-weight: 400;
  }
</style>
