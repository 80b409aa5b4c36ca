<!-- @component A character: face, name, level, story, manner, and the player's score against them. -->
<script lang="ts">
  import Avatar from "../art/Avatar.svelte";
  import type { Character } from "../game/boundary.ts";
  import { t } from "../i18n/index.ts";
  import { profile } from "../profile/profile.svelte.ts";
  import Score from "./Score.svelte";
  import { nameOf } from "./seats.ts";

  const { character }: { character: Character } = $props();

  const { face, level } = $derived(character);
  const score = $derived(profile.summary.rivals[face]);
</script>

<span class="portrait">
  <span class="face"><Avatar id={face} /></span>
  <span class="heading">
    <b>{nameOf(face)}</b>
    <span class="level">{t(`levels.${level}`)}</span>
    {#if score}<Score {...score} />{/if}
  </span>
  <span class="hint">{t(`cast.${face}.story`)}</span>
  <span class="manner">{t(`cast.${face}.manner`)}</span>
</span>

<style>
  .portrait {
    display: grid;
    grid-template-columns: 52px minmax(0, 1fr);
    gap: 1px 12px;
    line-height: 1.25;
    text-align: start;
  }

  .face {
    grid-row: span 3;
  }

  .heading {
    display: flex;
    flex-wrap: wrap;
    gap: 0 8px;
    align-items: baseline;
  }

  .level {
    flex: 1;
    color: var(--brass);
  }

  .level,
  .manner {
    font-size: 0.875rem;
  }
</style>
