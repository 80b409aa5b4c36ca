<!-- @component `#/progress` adds up the coach's reviews of the player's latest games. -->
<script lang="ts">
  import Backlog from "../../coach/Backlog.svelte";
  import Due from "../../coach/mistakes/Due.svelte";
  import { LATEST, Notebook } from "../../coach/notebook.svelte.ts";
  import Accuracy from "../../coach/progress/Accuracy.svelte";
  import Habits from "../../coach/progress/Habits.svelte";
  import { ENOUGH_GAMES } from "../../coach/progress/sums.ts";
  import { t } from "../../i18n/index.ts";
  import Empty from "../../profile/Empty.svelte";
  import { profile } from "../../profile/profile.svelte.ts";
  import RequireProfile from "../../profile/RequireProfile.svelte";
  import Screen from "../../ui/Screen.svelte";

  const notebook = new Notebook();
  const { games } = $derived(notebook);
</script>

<Screen title={t("progress.title")} wide={profile.summary.games > 0}>
  <RequireProfile>
    {#if profile.summary.games === 0}
      <Empty text={t("progress.empty", { need: ENOUGH_GAMES })} />
    {:else}
      <Backlog {notebook} />
      {#if notebook.loaded}
        <div class="columns">
          <div>
            <Accuracy {games} />
            <Due {notebook} />
          </div>
          <Habits {games} />
        </div>
        <p class="hint">{t("progress.window", { count: LATEST })}</p>
      {/if}
    {/if}
  </RequireProfile>
</Screen>

<style>
  div {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 12px;
    align-items: start;
  }

  @media (width >= 800px) {
    .columns {
      grid-template-columns: repeat(2, minmax(0, 1fr));
    }
  }
</style>
