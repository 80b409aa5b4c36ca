<!-- @component One illustration of the rules, made of the player's own deck. -->
<script lang="ts">
  import ArrowLeftRight from "@lucide/svelte/icons/arrow-left-right";
  import Eye from "@lucide/svelte/icons/eye";
  import Avatar from "../art/Avatar.svelte";
  import CardBack from "../art/CardBack.svelte";
  import CardFace from "../art/CardFace.svelte";
  import { cardName } from "../art/names.ts";
  import type { Card } from "../game/boundary.ts";
  import { t } from "../i18n/index.ts";
  import type { Drawing } from "./chapters.ts";

  const { drawing }: { drawing: Drawing } = $props();
</script>

{#snippet face(card: Card, place = "")}
  <span class="card {place}" role="img" aria-label={cardName(card)}><CardFace {card} /></span>
{/snippet}

<div class="drawing {drawing.kind}">
  {#if drawing.kind === "fan"}
    {#each drawing.cards as card (card)}{@render face(card)}{/each}
  {:else if drawing.kind === "stock"}
    {@render face(drawing.trump, "shown")}
    <span class="card pile"><CardBack /></span>
  {:else if drawing.kind === "exchange"}
    {@render face(drawing.given)}
    <span class="sign"><ArrowLeftRight aria-hidden="true" /></span>
    {@render face(drawing.trump, "shown")}
    <span class="card pile"><CardBack /></span>
  {:else if drawing.kind === "show"}
    {@render face(drawing.attack)}
    <span class="sign"><Eye aria-hidden="true" /></span>
    {@render face(drawing.trump, "held")}
  {:else if drawing.kind === "bout"}
    {#each drawing.pairs as [attack, cover] (attack)}
      <span class="pair">
        {@render face(attack)}
        {#if cover}{@render face(cover, "cover")}{/if}
      </span>
    {/each}
  {:else if drawing.kind === "seats"}
    {#each drawing.seats as [avatar, role] (avatar)}
      <span class="seat">
        <span class="portrait"><Avatar id={avatar} /></span>
        <b>{t(`avatars.${avatar}`)}</b>
        {t(`rules.role.${role}`)}
      </span>
    {/each}
  {:else}
    {@render face(drawing.epaulettes[0], "left")}
    <span class="loser"><Avatar id="grisha" /></span>
    {@render face(drawing.epaulettes[1], "right")}
  {/if}
</div>

<style>
  .drawing {
    --card: clamp(50px, 14.5vw, 68px);
    display: flex;
    gap: 8px;
    align-items: start;
    justify-content: center;
    width: 100%;
  }

  .card {
    position: relative;
    flex: none;
    width: var(--card);
    border-radius: 8% / 5.7%;
    box-shadow: 0 1px 5px #0008;
  }

  .fan,
  .stock,
  .exchange,
  .show,
  .durak {
    gap: 0;
  }

  .fan .card + .card {
    margin-left: calc(var(--card) * -0.55);
  }

  .shown {
    rotate: -90deg;
  }

  .pile {
    margin-left: calc(var(--card) * -0.4);
    box-shadow:
      2px 2px #d9d2c0,
      4px 4px #b9b19d,
      4px 5px 6px #0008;
  }

  .sign {
    align-self: center;
    margin: 0 4px;
    color: var(--brass);
  }

  .exchange .sign {
    margin: 0 24px 0 12px;
  }

  .held {
    box-shadow:
      0 0 0 2px var(--brass),
      0 8px 14px #000a;
    rotate: 8deg;
  }

  .pair {
    display: flex;
    align-items: start;
  }

  .cover {
    margin: 10px 0 0 calc(var(--card) * -0.6);
    rotate: 6deg;
  }

  .seat {
    display: grid;
    flex: 1 1 auto;
    justify-items: center;
    max-width: 110px;
    font-size: 0.75rem;
  }

  .portrait {
    width: 52px;
    margin-bottom: 4px;
  }

  .loser {
    width: 116px;
    margin: 0 -26px 18px;
  }

  .left,
  .right {
    --card: 46px;
    align-self: end;
    rotate: -24deg;
  }

  .right {
    rotate: 24deg;
  }
</style>
