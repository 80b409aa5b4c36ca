<!-- @component What a friend sees of a deal before playing it: who sent it, the bots and the rules. -->
<script lang="ts">
  import Avatar from "../art/Avatar.svelte";
  import { playerName } from "../art/names.ts";
  import type { SharedDeal } from "../game/boundary.ts";
  import { hasMessage, t } from "../i18n/index.ts";
  import RulesSummary from "../ui/RulesSummary.svelte";
  import Screen from "../ui/Screen.svelte";
  import { senderName } from "./words.ts";

  const { deal, onplay }: { deal: SharedDeal; onplay: () => void } = $props();

  const sender = $derived(deal.players[deal.seat]);
</script>

<Screen title={t("share.challenge.title")}>
  <section class="panel">
    <p class="sender">
      <span class="face"><Avatar id={sender?.avatar ?? ""} /></span>
      <span><b><bdi>{senderName(sender)}</bdi></b> {t("share.challenge.from")}</span>
    </p>
    <p>{t("share.challenge.about", { count: deal.players.length - 1 })}</p>
    <ul>
      {#each deal.players.filter(({ bot }) => bot) as bot, index (index)}
        <li>
          <span class="face"><Avatar id={bot.avatar} /></span>
          <bdi>{playerName(bot)}</bdi>
          {#if hasMessage(`levels.${bot.bot}`)}
            <span class="hint">{t(`levels.${bot.bot}`)}</span>
          {/if}
        </li>
      {/each}
    </ul>
    <p class="hint"><RulesSummary rules={deal.rules} /></p>
  </section>
  <p class="hint">{t("share.challenge.apart")}</p>
  {#snippet footer()}
    <button class="button primary" data-testid="play-deal" onclick={onplay}>
      {t("share.challenge.play")}
    </button>
  {/snippet}
</Screen>

<style>
  .sender {
    display: flex;
    gap: 12px;
    align-items: center;
    font-size: 1.1rem;
    overflow-wrap: anywhere;
  }

  .face {
    flex: none;
    width: 64px;
  }

  ul {
    display: flex;
    flex-wrap: wrap;
    gap: 12px 20px;
    justify-content: center;
    margin: 0;
    padding: 0;
  }

  li {
    display: grid;
    justify-items: center;
    text-align: center;
    overflow-wrap: anywhere;
  }
</style>
