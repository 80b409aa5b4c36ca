<!-- @component A prize as its winner sees it, with whatever it takes to use or collect it. -->
<script lang="ts">
  import { t } from "../../i18n/index.ts";
  import { inOwnLanguage } from "../../i18n/words.ts";
  import { day } from "../../profile/words.ts";
  import { settings, updateSettings } from "../../settings/settings.svelte.ts";
  import Copyable from "../../ui/Copyable.svelte";
  import { designOf, isReal } from "../offers.ts";
  import type { Prize } from "../../game/boundary.ts";
  import { rewardName, seasonName, wonFor } from "../words.ts";
  import RewardPicture from "./RewardPicture.svelte";

  const { prize }: { prize: Prize } = $props();
  const id = $props.id();
  const design = $derived(designOf(prize));
</script>

<article data-testid="prize" data-kind={prize.kind}>
  <header>
    <RewardPicture reward={prize} size={52} />
    <div>
      <p class="name" {id}>{rewardName(prize)}</p>
      <p class="hint">{seasonName(prize.season)}</p>
      <p class="hint">{wonFor(prize)}</p>
    </div>
  </header>
  {#if design}
    {const used = $derived(settings[design.kind] === design.id)}
    <button
      class={["button", { used }]}
      aria-describedby={id}
      aria-disabled={used}
      onclick={() => updateSettings({ [design.kind]: design.id })}
    >
      {t(used ? "career.gift.used" : "career.gift.use")}
    </button>
  {:else if prize.held}
    <p class="held">{t("prizes.held")}</p>
  {:else if isReal(prize)}
    {#if prize.voucher !== null}
      <Copyable label={t("prizes.voucher")} text={prize.voucher} />
      <p class="hint">{t("prizes.voucher.about")}</p>
    {/if}
    {#if prize.collect !== null}<p class="collect">{inOwnLanguage(prize.collect)}</p>{/if}
    <p class="hint">{t("prizes.claim")} <b data-testid="claim">{prize.claim}</b></p>
    {#if prize.delivered !== null}
      <p class="used">{t("prizes.delivered", { date: day(prize.delivered) })}</p>
    {/if}
  {/if}
</article>

<style>
  article {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 8px;
    padding: 12px;
    border-radius: 12px;
    background: #0000002e;
    overflow-wrap: anywhere;
  }

  header {
    display: flex;
    gap: 12px;
    align-items: center;
    line-height: 1.25;
  }

  .name {
    font-weight: 600;
  }

  .held {
    color: var(--brass);
    font-size: 0.875rem;
  }

  .collect {
    white-space: pre-line;
  }

  b {
    color: var(--ink);
    font-size: 1rem;
    letter-spacing: 0.06em;
    white-space: nowrap;
    user-select: all;
  }

  .used {
    color: var(--good);
    cursor: default;
  }

  .button.used {
    background: none;
  }
</style>
