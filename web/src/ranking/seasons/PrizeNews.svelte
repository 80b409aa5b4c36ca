<!-- @component Tells a winner of new prizes. It is placed on menus, and so never covers a game. -->
<script lang="ts">
  import { t } from "../../i18n/index.ts";
  import Dialog from "../../ui/Dialog.svelte";
  import PrizeCard from "./PrizeCard.svelte";
  import { winnings } from "./winnings.svelte.ts";
</script>

{#if winnings.unseen.length > 0}
  <Dialog title={t("prizes.news.title")} onclose={winnings.markSeen}>
    <p>{t("prizes.news.text", { count: winnings.unseen.length })}</p>
    {#each winnings.unseen as prize (prize.claim)}<PrizeCard {prize} />{/each}
    <button class="button primary" onclick={winnings.markSeen}>{t("prizes.news.close")}</button>
  </Dialog>
{/if}
