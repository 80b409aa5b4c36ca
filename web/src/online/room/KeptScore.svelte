<!-- @component Between games: the score that goes on, or a warning that it would not. -->
<script lang="ts">
  import type { TableState } from "../../game/boundary.ts";
  import { t } from "../../i18n/index.ts";
  import ScoreButton from "../../score/ScoreButton.svelte";

  const { table }: { table: TableState } = $props();

  const players = $derived(table.seats.filter((seat) => seat !== null));
</script>

{#if table.score}
  <ScoreButton score={table.score} {players} seat={table.seat} playing />
{:else if table.scored_games}
  <p class="hint" role="status">{t("score.kept", { count: table.scored_games })}</p>
{/if}
