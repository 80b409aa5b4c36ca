<!-- @component The finished games, grouped by the score that they share. -->
<script lang="ts">
  import type { FamilyGame } from "../game/boundary.ts";
  import { t } from "../i18n/index.ts";
  import { day } from "../profile/words.ts";
  import GameRow from "./GameRow.svelte";
  import { eveningOf } from "./keeping.ts";

  const { games }: { games: FamilyGame[] } = $props();

  const PAGE = 20;
  let shown = $state(PAGE);
</script>

<section>
  {#each games.slice(0, shown) as game, index (game.id)}
    {const later = $derived(games[index - 1])}
    {#if !later || eveningOf(later) !== eveningOf(game)}
      <header>
        <h2>{day(game.started, "full")}</h2>
        <a href="#/family/{encodeURIComponent(game.id)}">{t("family.playOn")}</a>
      </header>
    {/if}
    <GameRow {game} />
  {:else}
    <p class="panel">{t("family.noGames")}</p>
  {/each}
  {#if shown < games.length}
    <button class="button" onclick={() => (shown += PAGE)}>{t("history.more")}</button>
  {/if}
</section>

<style>
  section {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 6px;
  }

  header {
    display: flex;
    gap: 12px;
    align-items: center;
    justify-content: space-between;
    padding-inline: 4px;
  }

  h2 {
    color: var(--ink-soft);
    font-size: 0.9375rem;
  }

  h2::first-letter {
    text-transform: uppercase;
  }

  a {
    flex: none;
    padding-block: 12px;
    font-size: 0.875rem;
  }
</style>
