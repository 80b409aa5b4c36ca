<!-- @component Reads a link's code, and goes on to the screen for what it carries. -->
<script lang="ts">
  import { onDestroy } from "svelte";
  import ReviewButton from "../../coach/ReviewButton.svelte";
  import Challenge from "../../deals/Challenge.svelte";
  import DealTable from "../../deals/DealTable.svelte";
  import type { SharedDeal } from "../../game/boundary.ts";
  import { t } from "../../i18n/index.ts";
  import { explain } from "../../profile/files.ts";
  import { linkAddress } from "../../profile/opened.ts";
  import { python, WorkerFailure } from "../../python/python.svelte.ts";
  import { sharedDeals } from "../../storage/deals.ts";
  import Waiting from "../../table/Waiting.svelte";
  import { go } from "../../ui/router.svelte.ts";
  import Screen from "../../ui/Screen.svelte";

  const { code }: { code: string } = $props();

  let deal = $state.raw<SharedDeal>();
  let begun = $state(false);
  let failure = $state.raw<unknown>(null);
  let hasLeft = false;

  async function open(): Promise<void> {
    failure = null;
    try {
      const shared = await python.call("links.open", { code });
      if (hasLeft) return;
      if (shared.kind === "game") go(`replay/${linkAddress(code)}`, { replace: true });
      else if (shared.kind === "puzzle") go(`puzzle/${shared.id}`, { replace: true });
      else if (shared.kind === "position") {
        go(`board/${encodeURIComponent(shared.text)}`, { replace: true });
      } else {
        begun = Boolean(await sharedDeals.find(shared.id));
        deal = shared;
      }
    } catch (error) {
      failure = error;
    }
  }

  void open();
  onDestroy(() => (hasLeft = true));
</script>

{#if failure}
  <Screen title={t("share.unopened")}>
    <p class="panel" role="alert">{explain(failure, "share.damaged")}</p>
    {#if failure instanceof WorkerFailure}
      <button class="button primary" onclick={open}>{t("app.retry")}</button>
    {/if}
    <a class="button" href="#/">{t("app.home")}</a>
  </Screen>
{:else if deal && begun}
  {const game = $derived(deal.id)}
  <DealTable {code} {deal}>
    {#snippet review()}<ReviewButton {game} />{/snippet}
  </DealTable>
{:else if deal}
  <Challenge {deal} onplay={() => (begun = true)} />
{:else}
  <main><Waiting /></main>
{/if}

<style>
  main {
    position: fixed;
    inset: 0;
  }
</style>
