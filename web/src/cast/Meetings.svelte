<!-- @component After a game: the lifetime score with each character, and any step up the ladder. -->
<script lang="ts">
  import Avatar from "../art/Avatar.svelte";
  import type { Meeting } from "../game/boundary.ts";
  import { t } from "../i18n/index.ts";
  import { settings } from "../settings/settings.svelte.ts";
  import Score from "./Score.svelte";
  import { FACES, nameOf } from "./seats.ts";

  const { meetings }: { meetings: Meeting[] } = $props();

  const climbed = $derived(meetings.filter((each) => each.climbed));
  const rung = $derived(Math.max(0, ...climbed.map(({ face }) => FACES.indexOf(face) + 1)));
  const next = $derived(FACES[rung]);
  /** The durak has the last word. */
  const beaten = $derived(meetings.find((each) => each.durak));
</script>

<div class="meetings" data-testid="meetings">
  <div class="scores">
    <span class="hint">{t("cast.lifetime")}</span>
    {#each meetings as { face, won, lost } (face)}
      <span class="rival">
        <span class="face"><Avatar id={face} /></span>{nameOf(face)}
        <Score {won} {lost} />
      </span>
    {/each}
  </div>
  {#if beaten && settings.remarks}
    <p class="hint">{nameOf(beaten.face)}: <q>{t(`remarks.${beaten.face}.lost.1`)}</q></p>
  {/if}
  {#if rung > 0}
    <p class="ladder">
      <b>{t("cast.climbed", { rung, rungs: FACES.length })}</b>
      {#if next}
        <a href="#/setup/{next}">{t("cast.next", { name: nameOf(next) })}</a>
      {:else}
        {t("cast.ladder.done")}
      {/if}
    </p>
  {/if}
</div>

<style>
  .meetings {
    display: grid;
    gap: 4px;
    padding: 8px 12px;
    border-radius: 12px;
    background: #0000002e;
    text-align: start;
  }

  .scores,
  .ladder,
  .rival {
    display: flex;
    flex-wrap: wrap;
    gap: 4px 12px;
    align-items: center;
    justify-content: space-between;
  }

  .rival {
    gap: 6px;
  }

  .face {
    width: 24px;
  }

  a {
    margin-block: -11px;
    padding-block: 11px;
  }
</style>
