<!-- @component The scoreboard, over whatever screen asked for it. -->
<script lang="ts">
  import { t } from "../i18n/index.ts";
  import Dialog from "../ui/Dialog.svelte";
  import Scoreboard from "./Scoreboard.svelte";
  import { describeEnd, describeGoal, type Scored } from "./words.ts";

  const { score, players, seat, onclose }: Scored & { onclose: () => void } = $props();
</script>

<Dialog title={score.goal ? describeGoal(score.goal) : t("score.title")} {onclose}>
  {#if score.over}
    <p>{describeEnd({ score, players, seat }).join(". ")}</p>
  {:else}
    <p class="hint">{t("score.played", { count: score.games })}</p>
  {/if}
  <Scoreboard {score} {players} {seat} />
</Dialog>
