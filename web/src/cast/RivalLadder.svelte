<!-- @component The cast in the order in which they are to be beaten. -->
<script lang="ts">
  import Check from "@lucide/svelte/icons/check";
  import { CAST } from "../game/boundary.ts";
  import { t } from "../i18n/index.ts";
  import { profile } from "../profile/profile.svelte.ts";
  import Portrait from "./Portrait.svelte";

  const { rung } = $derived(profile.summary);
</script>

<section class="panel" data-testid="rivals">
  <h2>{t("career.rivals")}<span>{t("career.of", { value: rung, goal: CAST.length })}</span></h2>
  <p class="hint">{t(rung < CAST.length ? "cast.ladder.about" : "cast.ladder.done")}</p>
  <ol>
    {#each CAST as character, index (character.face)}
      <li class={{ later: index > rung }} aria-current={index === rung ? "step" : undefined}>
        <Portrait {character} />
        {#if index < rung}
          <span class="beaten" role="img" aria-label={t("cast.beaten")}>
            <Check size={14} strokeWidth={4} />
          </span>
        {:else if index === rung}
          <a class="button primary" href="#/setup/{character.face}">{t("cast.challenge")}</a>
        {/if}
      </li>
    {/each}
  </ol>
</section>

<style>
  h2 {
    display: flex;
    justify-content: space-between;
  }

  h2 span {
    color: var(--brass);
  }

  ol {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(100%, 290px), 1fr));
    gap: 8px;
    margin: 0;
    padding: 0;
    list-style: none;
  }

  li {
    position: relative;
    display: grid;
    gap: 8px;
    align-content: start;
    padding: 8px;
    border: 2px solid transparent;
    border-radius: 12px;
    background: #0000002e;
  }

  [aria-current] {
    border-color: var(--brass);
  }

  .later :global(img) {
    filter: grayscale(0.8);
  }

  .beaten {
    position: absolute;
    top: 42px;
    left: 42px;
    display: grid;
    padding: 4px;
    border-radius: 50%;
    background: var(--good);
    color: var(--ground);
  }
</style>
