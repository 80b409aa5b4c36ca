<!-- @component Everything that the guest has won on this server. -->
<script lang="ts">
  import { untrack } from "svelte";
  import { t } from "../../i18n/index.ts";
  import Screen from "../../ui/Screen.svelte";
  import { isReal } from "../offers.ts";
  import QueryStatus from "../QueryStatus.svelte";
  import Trophy from "../Trophy.svelte";
  import PrizeCard from "./PrizeCard.svelte";
  import { winnings } from "./winnings.svelte.ts";

  $effect(() => {
    if (winnings.unseen.length > 0) untrack(winnings.markSeen);
  });
</script>

<Screen title={t("prizes.title")}>
  {#if !winnings.prizes}
    <QueryStatus problem={winnings.problem} onretry={winnings.refresh} />
  {:else if winnings.prizes.length === 0}
    <section class="panel empty">
      <span><Trophy trophy="gold" /></span>
      <p>{t("prizes.none")}</p>
      <a class="button primary" href="#/ranking">{t("ranking.link")}</a>
    </section>
  {:else}
    <section class="panel list">
      {#each winnings.prizes as prize (prize.claim)}<PrizeCard {prize} />{/each}
    </section>
    {#if winnings.prizes.some(isReal)}
      <p class="hint">{t("prizes.keep")}</p>
      <a class="button" href="#/online/account">{t("prizes.recovery")}</a>
    {/if}
  {/if}
</Screen>

<style>
  .list {
    gap: 8px;
    padding: 8px;
  }

  .empty {
    justify-items: center;
    padding-block: 28px;
    color: var(--ink-soft);
    text-align: center;
  }

  .empty span {
    width: 72px;
  }
</style>
