<!-- @component On a quick game's result: what it did to the player's ratings. -->
<script lang="ts">
  import { t } from "../i18n/index.ts";
  import { signed } from "../profile/words.ts";
  import { Query } from "./query.svelte.ts";
  import Rating from "./Rating.svelte";
  import { ALL_TIME } from "../game/boundary.ts";

  const { game, teams }: { game: string; teams: boolean } = $props();

  /** Below this a player would notice that the game counted for less. */
  const FULL_WEIGHT = 0.9;

  const query = new Query("me/ratings/{game}", () => ({ game }));
  const changes = $derived(query.waiting ? undefined : query.value?.changes);
  const overall = $derived(changes?.[0]);
</script>

{#if changes && overall}
  <div class="card" data-testid="rating-change">
    <dl>
      {#each changes as { season, before, after } (season)}
        <div>
          <dt>{t(season === ALL_TIME ? "ranking.rating" : "ranking.season")}</dt>
          <dd>
            <Rating rating={after} provisional={overall.provisional} />
            <span class={{ up: after > before, down: after < before }}>
              {signed(after - before)}
            </span>
          </dd>
        </div>
      {/each}
    </dl>
    {#if overall.weight < FULL_WEIGHT}
      <p class="hint">{t("ranking.change.weight", { weight: overall.weight })}</p>
    {:else if overall.provisional}
      <p class="hint">{t("ranking.change.provisional")}</p>
    {/if}
  </div>
{:else if changes}
  <p class="hint" data-testid="unrated">
    {t(teams ? "ranking.change.teams" : "ranking.change.unrated")}
  </p>
{/if}

<style>
  .card {
    display: grid;
    gap: 4px;
    padding: 10px 12px;
    border-radius: 12px;
    background: #0000002e;
  }

  dl {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: 18px;
    margin: 0;
  }

  dt {
    font-size: 0.875rem;
    font-weight: 600;
  }

  dd {
    display: flex;
    gap: 8px;
    align-items: baseline;
    margin: 0;
    font-size: 1.35rem;
  }

  span {
    color: var(--ink-soft);
    font-size: 1rem;
    font-weight: 700;
  }

  .up {
    color: var(--good);
  }

  .down {
    color: var(--bad);
  }
</style>
