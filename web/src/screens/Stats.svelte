<script lang="ts">
  import History from "@lucide/svelte/icons/history";
  import TrendingUp from "@lucide/svelte/icons/trending-up";
  import { t } from "../i18n/index.ts";
  import Empty from "../profile/Empty.svelte";
  import { profile } from "../profile/profile.svelte.ts";
  import RequireProfile from "../profile/RequireProfile.svelte";
  import Form from "../stats/Form.svelte";
  import Luck from "../stats/Luck.svelte";
  import Splits from "../stats/Splits.svelte";
  import Totals from "../stats/Totals.svelte";
  import Screen from "../ui/Screen.svelte";

  const { summary } = $derived(profile);
</script>

<Screen title={t("stats.title")} wide={summary.games > 0}>
  {#snippet tools()}
    <a class="button icon" href="#/progress" aria-label={t("progress.title")}><TrendingUp /></a>
    <a class="button icon" href="#/history" aria-label={t("history.title")}><History /></a>
  {/snippet}
  <RequireProfile>
    {#if summary.games > 0}
      <div class="panels">
        <Totals {summary} />
        <Form {summary} />
        <Splits {summary} />
        <Luck {summary} />
      </div>
    {:else}
      <Totals {summary} />
      <Empty text={t("stats.empty")} />
    {/if}
  </RequireProfile>
</Screen>

<style>
  .panels {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 12px;
  }

  /* Two columns that each fill from the top: the form runs past the totals, the splits past it. */
  @media (width >= 800px) {
    .panels {
      grid-template: "totals form" auto "splits form" auto "splits luck" 1fr / 1fr 1fr;
    }

    .panels > :global(:nth-child(2)) {
      grid-area: form;
    }

    .panels > :global(:nth-child(3)) {
      grid-area: splits;
    }
  }
</style>
