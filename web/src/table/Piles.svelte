<!-- @component The stock with the trump under it, and the discard pile. -->
<script lang="ts">
  import { fade } from "svelte/transition";
  import CardBack from "../art/CardBack.svelte";
  import CardFace from "../art/CardFace.svelte";
  import { cardName, suitName } from "../art/names.ts";
  import Suit from "../art/Suit.svelte";
  import { t } from "../i18n/index.ts";
  import { useScene } from "./context.ts";
  import { boxOf, range } from "./layout/geometry.ts";
  import { at } from "./layout/place.ts";
  import Seal from "./Seal.svelte";
  import { UNDER_STOCK } from "./stage/flights.ts";
  import { flightTime } from "./stage/pace.ts";

  const scene = useScene();
  const { board, zones } = $derived(scene);

  /** The discard's cards lie askew, as on a real table. */
  const TURNS = [-9, 11, -2, 19, -16, 5];

  const flight = $derived(flightTime());
  const shown = $derived(board.stock > 0 ? board.trump_card : null);
  const faceDown = $derived(board.stock - (shown ? 1 : 0));
  const stockLabel = $derived(
    t("table.stock", {
      count: board.stock,
      trump: shown ? cardName(shown) : suitName(board.trump),
    }),
  );
  const discardLabel = $derived(t("table.discard", { count: board.discard }));
</script>

<div
  class="pile"
  data-testid="stock"
  role="img"
  aria-label={stockLabel}
  title={stockLabel}
  style:font-size="{zones.stock.width}px"
  {@attach at(boxOf(zones.stock))}
>
  {#if shown}
    <div
      class="card"
      data-card={shown}
      style:rotate="{UNDER_STOCK.angle}deg"
      style:translate="{UNDER_STOCK.shift}em"
      style:opacity={scene.aloft.includes(shown) ? 0 : undefined}
    >
      <CardFace card={shown} large />
    </div>
  {:else}
    <div class={["trump", { beside: faceDown > 0 }]}><Suit suit={board.trump} coloured /></div>
    {#if zones.stock.width >= 40 && faceDown === 0}<span class="caption">
        {t("table.trump")}
      </span>{/if}
  {/if}
  {#each range(Math.min(Math.ceil(faceDown / 6), 5)) as layer (layer)}
    <div class="card" style:translate="{layer * -0.02}em {layer * -0.025}em"><CardBack /></div>
  {/each}
  {#if board.stock > 0}<b>{board.stock}</b>{/if}
</div>

<div
  class="pile discard"
  data-testid="discard"
  role="img"
  aria-label={discardLabel}
  title={discardLabel}
  style:font-size="{zones.discard.width}px"
  {@attach at(boxOf(zones.discard))}
>
  {#each TURNS.slice(0, Math.ceil(board.discard / 4) + Math.sign(board.discard)) as turn (turn)}
    <!-- The pile grows as the cards land on it, not as they set off. -->
    <div
      class="card"
      style:rotate="{turn}deg"
      in:fade={{ delay: flight / 2, duration: flight / 4 }}
    >
      <CardBack />
    </div>
  {/each}
</div>

{#if scene.frame.commitment}<Seal commitment={scene.frame.commitment} />{/if}

<style>
  .card {
    position: absolute;
    inset: 0;
    border-radius: var(--card-corners);
    box-shadow: 0 1px 3px #0007;
  }

  b {
    position: absolute;
    top: 50%;
    left: 46%;
    min-width: 1.65em;
    border-radius: 1em;
    background: var(--paper);
    box-shadow: 0 1px 3px #0007;
    color: var(--on-brass);
    font-size: max(13px, 0.33em);
    line-height: 1.65;
    text-align: center;
    translate: -50% -50%;
  }

  .trump {
    position: absolute;
    top: 40%;
    left: 0.1em;
    display: grid;
    place-items: center;
    width: 1.7em;
    aspect-ratio: 1;
    border-radius: 50%;
    background: var(--paper);
    box-shadow:
      0 0 0 0.09em var(--brass),
      0 3px 10px #0008;
    font-size: 0.58em;
    translate: 0 -50%;
  }

  /* Of a position that names no card under its stock. */
  .beside {
    left: 1.45em;
  }

  .caption {
    position: absolute;
    top: 100%;
    left: 55%;
    font-size: max(12px, 0.2em);
    font-weight: 600;
    translate: -50% -85%;
  }

  .discard {
    border-radius: var(--card-corners);
    box-shadow: inset 0 0 0 1.5px #ffffff1f;
  }
</style>
