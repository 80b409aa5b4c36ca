<!-- @component What a screen shows before the first game. -->
<script lang="ts">
  import CardBack from "../art/CardBack.svelte";
  import { t } from "../i18n/index.ts";

  const { text }: { text: string } = $props();
</script>

<section class="panel">
  <div class="cards">
    {#each [-12, 0, 12] as angle (angle)}<span style:rotate="{angle}deg"><CardBack /></span>{/each}
  </div>
  <p>{text}</p>
  <a class="button primary" href="#/game">{t("stats.play")}</a>
</section>

<style>
  .panel {
    justify-items: center;
    padding-block: 28px;
    text-align: center;
  }

  .cards {
    display: flex;
  }

  span {
    width: 56px;
    margin-inline: -16px;
    filter: drop-shadow(0 2px 3px #0007);
    transform-origin: 50% 120%;
  }

  p {
    max-width: 34ch;
    color: var(--ink-soft);
  }

  a {
    min-width: 160px;
  }
</style>
