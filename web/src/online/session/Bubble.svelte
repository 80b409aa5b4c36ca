<!-- @component What a seat has just said, or been given. Nothing while there is neither. -->
<script lang="ts">
  import { playerName } from "../../art/names.ts";
  import type { Seat } from "../../game/boundary.ts";
  import { t } from "../../i18n/index.ts";
  import Emoji from "./Emoji.svelte";
  import type { AtTable } from "./props.ts";
  import { giftPicture } from "./sayings.ts";

  const { session, table, seat }: AtTable & { seat: Seat } = $props();

  const said = $derived(session.talk.bubbles.get(seat));
  const giver = $derived(said && table.seats[said.seat]);
</script>

{#if said}
  <span class={said.kind} data-said={said.item}>
    {#if said.kind === "phrase"}
      {t(`phrases.${said.item}`)}
    {:else if said.kind === "emoji"}
      <Emoji item={said.item} />
    {:else}
      <img src={giftPicture(said.item)} alt={t(`phrases.gift.${said.item}`)} />
      {#if giver}<bdi>{t("phrases.from", { name: playerName(giver) })}</bdi>{/if}
    {/if}
  </span>
{/if}

<style>
  .emoji {
    font-size: var(--emoji, 2em);
    line-height: 1.15;
  }

  .gift {
    display: inline-flex;
    gap: 0.4em;
    align-items: center;
    line-height: 1.15;
  }

  img {
    width: calc(var(--emoji, 2em) * 1.4);
  }
</style>
