<!-- @component The table of a deal that a friend sent, and at its end how the two games compare. -->
<script lang="ts">
  import { onMount, untrack, type Snippet } from "svelte";
  import type { SharedDeal } from "../game/boundary.ts";
  import { t } from "../i18n/index.ts";
  import { linkAddress } from "../profile/opened.ts";
  import ShareButton from "../sharing/ShareButton.svelte";
  import SoloTable from "../solo/SoloTable.svelte";
  import ResultScreen from "../table/result/ResultScreen.svelte";
  import Confirm from "../ui/Confirm.svelte";
  import Dialog from "../ui/Dialog.svelte";
  import Failure from "../ui/Failure.svelte";
  import RulesSummary from "../ui/RulesSummary.svelte";
  import Compared from "./Compared.svelte";
  import { DealGame } from "./deal.svelte.ts";

  const { code, deal, review }: { code: string; deal: SharedDeal; review: Snippet } = $props();

  const game = untrack(() => new DealGame(code, deal.id));
  const { stage } = game;

  let covering = $state<"menu" | "resign" | null>(null);
  const isOut = $derived(stage.current?.board.out.includes(deal.seat));

  onMount(() => {
    game.open();
    return () => game.close();
  });

  function resign(): void {
    covering = null;
    game.finish();
  }
</script>

<main>
  <SoloTable
    {game}
    covered={covering !== null}
    costOfHelp={t("share.challenge.help")}
    onleave={() => (covering = "menu")}
  />

  {#if stage.frame?.outcome}
    <ResultScreen frame={stage.frame} {review}>
      {#if game.comparison}
        <Compared
          comparison={game.comparison}
          places={deal.rules.players > 2 && !deal.rules.teams}
        />
      {/if}
      {#snippet actions()}
        <a class="button" href="#/">{t("app.home")}</a>
        {#if game.save}<ShareButton subject={{ record: game.save }} />{/if}
        <a class="button primary" href="#/replay/{linkAddress(code)}">{t("share.compare.watch")}</a>
      {/snippet}
    </ResultScreen>
  {:else if covering === "resign"}
    <Confirm
      title={t("game.resign.title")}
      text={t("share.challenge.resign")}
      action={t("game.resign")}
      onconfirm={resign}
      oncancel={() => (covering = null)}
    />
  {:else if covering}
    <Dialog title={t("game.menu")} onclose={() => (covering = null)}>
      <p class="hint"><RulesSummary rules={deal.rules} /></p>
      <p class="hint">{t("share.challenge.later")}</p>
      <a class="button primary" href="#/">{t("game.leave")}</a>
      <a class="button" href="#/settings">{t("home.settings")}</a>
      <a class="button" href="#/rules">{t("home.rules")}</a>
      {#if !isOut}
        <button class="button" onclick={() => (covering = "resign")}>{t("game.resign")}</button>
      {/if}
    </Dialog>
  {/if}

  {#if game.failure}
    <Failure message={t(game.failure.key, game.failure.values)} onretry={() => game.open()} />
  {/if}
</main>

<style>
  main {
    position: fixed;
    inset: 0;
  }
</style>
