<!-- @component The loser's portrait: a fool's cap, and the epaulettes on the shoulders. -->
<script lang="ts">
  import Avatar from "../../art/Avatar.svelte";
  import CardFace from "../../art/CardFace.svelte";
  import { cardName } from "../../art/names.ts";
  import type { Card } from "../../game/boundary.ts";
  import { t } from "../../i18n/index.ts";

  const { avatar, epaulettes }: { avatar: string; epaulettes: Card[] } = $props();
</script>

<div class="durak">
  <svg viewBox="0 0 200 180" aria-hidden="true">
    <path fill="#8c2f2b" d="M14 180c0-34 10-48 46-54l40-8 40 8c36 6 46 20 46 54Z" />
    <path fill="#27506f" d="M100 118l40 8c36 6 46 20 46 54h-86Z" />
    <path fill="#f7f1e3" d="M66 120l4 28 18-10 12 20 12-20 18 10 4-28Z" />
    <circle cx="100" cy="169" r="4" fill="#ecc36b" />
  </svg>
  <div class="head"><Avatar id={avatar} /></div>
  <svg viewBox="0 0 200 180" aria-hidden="true">
    <path fill="#ecc36b" d="M82 50C84 30 90 18 100 10c10 8 16 20 18 40Z" />
    <path fill="#b5403a" d="M68 58C66 44 56 38 40 44 50 16 90 20 100 50Z" />
    <path fill="#3a6f99" d="M132 58c2-14 12-20 28-14-10-28-50-24-60 6Z" />
    <path
      fill="none"
      stroke="#f7f1e3"
      stroke-width="8"
      stroke-linecap="round"
      d="M69 59q31-16 62 0"
    />
    <g fill="#ecc36b" stroke="#8a6a22">
      <circle cx="39" cy="47" r="6" />
      <circle cx="100" cy="8" r="6" />
      <circle cx="161" cy="47" r="6" />
    </g>
  </svg>
  {#each epaulettes as card, side (card)}
    <div
      class={["epaulette", { right: side === 1 }]}
      data-epaulette={card}
      role="img"
      aria-label={t("result.epaulette", { card: cardName(card) })}
    >
      <CardFace {card} large />
    </div>
  {/each}
</div>

<style>
  .durak {
    position: relative;
    width: 100%;
    aspect-ratio: 10 / 9;
  }

  svg {
    position: absolute;
    inset: 0;
  }

  .head {
    position: absolute;
    top: 26%;
    left: 29%;
    width: 42%;
    border-radius: 50%;
    box-shadow: 0 3px 8px #0007;
  }

  .epaulette {
    position: absolute;
    top: 60%;
    left: 8%;
    width: 19%;
    border-radius: 8% / 5.7%;
    box-shadow:
      0 0 0 2px var(--brass),
      0 3px 8px #0009;
    rotate: 42deg;
  }

  .right {
    left: 73%;
    rotate: -42deg;
  }

  /* The gold fringe. */
  .epaulette::after {
    position: absolute;
    inset: 100% 0 auto;
    height: 24%;
    background: repeating-linear-gradient(90deg, var(--brass) 0 2px, transparent 2px 4px);
    content: "";
  }
</style>
