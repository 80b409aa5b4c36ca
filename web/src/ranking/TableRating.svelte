<!-- @component Another player's rating on the ladder that this table belongs to, and their conduct. -->
<script lang="ts">
  import { t } from "../i18n/index.ts";
  import Conduct from "./Conduct.svelte";
  import { Query } from "./query.svelte.ts";
  import Rating from "./Rating.svelte";
  import { recordOf } from "./rows.ts";

  const { guest, players }: { guest: string; players: number } = $props();

  const query = new Query("players/{guest}", () => ({ guest }));
  const record = $derived(query.value?.ladders[players === 2 ? "duel" : "table"]);
</script>

<p data-testid="table-rating">
  {#if record}
    {t("ranking.rating")}
    <Rating rating={record.rating} provisional={record.games < record.min_games} />
    <span class="hint">· {recordOf(record)}</span>
  {:else if query.value}
    <span class="hint">{t("ranking.noGames")}</span>
  {/if}
  <br /><Conduct conduct={query.value?.conduct} />
</p>

<style>
  /* The gifts below must not move under a finger when the answer comes. */
  p {
    min-height: 3em;
  }
</style>
