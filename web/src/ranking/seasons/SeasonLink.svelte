<!-- @component The way to the leaderboards, with the running season and its time left. -->
<script lang="ts">
  import ChevronRight from "@lucide/svelte/icons/chevron-right";
  import { t } from "../../i18n/index.ts";
  import Trophy from "../Trophy.svelte";
  import { seasonName } from "../words.ts";
  import { Calendar } from "./calendar.svelte.ts";
  import TimeLeft from "./TimeLeft.svelte";

  const calendar = new Calendar();
</script>

<a class="button" href="#/ranking" data-testid="ranking">
  <span class="cup"><Trophy trophy="gold" /></span>
  <span class="words">
    {t("ranking.link")}
    <span class="season">
      {#if calendar.running}
        <span class="hint">{seasonName(calendar.running)}</span>
        <TimeLeft season={calendar.running} now={calendar.now} />
      {/if}
    </span>
  </span>
  <ChevronRight />
</a>

<style>
  .button {
    gap: 12px;
    padding: 10px 12px 10px 16px;
    border-color: #ecc36b4d;
    background: radial-gradient(60% 140px at 0 0, #ecc36b1f, transparent) var(--panel);
  }

  .cup {
    flex: 0 0 44px;
  }

  .words {
    flex: 1;
    min-width: 0;
    line-height: 1.3;
  }

  .season {
    display: flex;
    flex-wrap: wrap;
    gap: 0 8px;
    min-height: 1.15rem;
  }

  .hint {
    font-weight: 400;
    overflow-wrap: anywhere;
  }
</style>
