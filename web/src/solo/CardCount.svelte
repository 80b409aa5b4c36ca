<!-- @component The whole deck in a grid, each card marked with where it is known to be. -->
<script lang="ts">
  import Avatar from "../art/Avatar.svelte";
  import CardLabel from "../art/CardLabel.svelte";
  import { rankOf, suitOf, SUITS } from "../art/cards.ts";
  import { cardName, rankLabel, suitName } from "../art/names.ts";
  import Suit from "../art/Suit.svelte";
  import type { Card, CardCount, Frame } from "../game/boundary.ts";
  import { t } from "../i18n/index.ts";
  import { settings } from "../settings/settings.svelte.ts";
  import { sortHand } from "../table/layout/sort.ts";
  import { nameOf } from "../table/words.ts";

  const { count, frame }: { count: CardCount; frame: Frame } = $props();

  const own = $derived(frame.seat ?? 0);
  const { trump } = $derived(frame.board);
  const suits = $derived([trump, ...SUITS.filter((suit) => suit !== trump)]);
  const places = $derived(
    Object.entries({
      unseen: count.unseen,
      gone: count.gone,
      own: count.held[own] ?? [],
      table: count.table,
      under_stock: count.under_stock ? [count.under_stock] : [],
    }).filter(([, cards]) => cards.length > 0),
  );
  const others = $derived(
    count.held
      .map((cards, seat) => ({ seat, cards, total: count.counts[seat] ?? 0 }))
      .filter(({ seat, total }) => seat !== own && total > 0),
  );

  const placeOf = (card: Card) => places.find(([, cards]) => cards.includes(card))?.[0];
  const holderOf = (card: Card) => others.find(({ cards }) => cards.includes(card))?.seat;
</script>

{#snippet face(seat: number)}
  <span class="face"><Avatar id={frame.players[seat]?.avatar ?? ""} /></span>
{/snippet}

<div class="deck" data-testid="count" style:--ranks={count.deck.length / 4}>
  {#each suits as suit (suit)}
    <div class="suit" role="group" aria-label={suitName(suit)}>
      <span class={["sign", { trump: suit === trump }]}><Suit {suit} coloured /></span>
      {#each count.deck.filter((card) => suitOf(card) === suit) as card (card)}
        {const holder = $derived(holderOf(card))}
        {const place = $derived(placeOf(card) ?? "held")}
        {const where = $derived(
          holder === undefined ? t(`coach.count.${place}`) : nameOf(holder, frame),
        )}
        <span
          class="cell {place}"
          role="img"
          aria-label={t("coach.count.card", { card: cardName(card), place: where })}
        >
          {rankLabel(rankOf(card))}
          {#if holder !== undefined}{@render face(holder)}{/if}
        </span>
      {/each}
    </div>
  {/each}
</div>

<ul class="legend">
  {#each places as [place, cards] (place)}
    <li><span class="cell {place}"></span>{t(`coach.count.${place}`)} <b>{cards.length}</b></li>
  {/each}
</ul>

<ul class="others">
  {#each others as { seat, cards, total } (seat)}
    <li>
      {@render face(seat)}
      <span class="known">
        <span class="hint">
          {t("coach.count.held", { name: nameOf(seat, frame), known: cards.length, count: total })}
        </span>
        {#each sortHand(cards, trump, settings) as card (card)}<CardLabel {card} />{/each}
      </span>
    </li>
  {/each}
</ul>

<style>
  .deck {
    display: grid;
    gap: 6px;
  }

  .suit {
    display: grid;
    grid-template-columns: 26px repeat(var(--ranks), minmax(0, 1fr));
    gap: calc(24px / var(--ranks));
    align-items: center;
  }

  .sign {
    display: grid;
    place-items: center;
    width: 22px;
    height: 22px;
    border-radius: 50%;
    background: var(--paper);
    font-size: 14px;
  }

  .trump {
    box-shadow: 0 0 0 2.5px var(--brass);
  }

  .cell {
    position: relative;
    display: grid;
    place-items: center;
    height: 36px;
    border-radius: 5px;
    font: 700 min(1.05rem, 11rem / var(--ranks)) / 1 var(--font-display);
    letter-spacing: -0.05em;
  }

  .unseen {
    background: var(--paper);
    color: var(--on-brass);
  }

  .gone {
    background:
      linear-gradient(to top right, transparent 48%, #ffffff55 0 52%, transparent 0), #0003;
    color: #93a89b;
    font-weight: 400;
  }

  .own {
    background: #2c6a4e;
    box-shadow: inset 0 -4px 0 var(--good);
  }

  .table {
    border: 2px dashed var(--ink-soft);
  }

  .under_stock {
    border: 2px solid var(--brass);
    color: var(--brass);
  }

  .held {
    align-items: start;
    padding-top: 4px;
    background: #ffb9a0;
    color: var(--on-brass);
  }

  .held .face {
    position: absolute;
    bottom: -3px;
    width: 17px;
  }

  ul {
    display: flex;
    margin: 0;
    padding: 0;
    list-style: none;
  }

  li {
    display: flex;
    gap: 6px;
    align-items: center;
  }

  .legend {
    flex-wrap: wrap;
    gap: 6px 14px;
    font-size: 0.8125rem;
  }

  .legend .cell {
    width: 15px;
    height: 20px;
    border-radius: 3px;
  }

  .others {
    flex-direction: column;
    gap: 8px;
    padding-top: 10px;
    border-top: 1px solid var(--line);
  }

  .face {
    flex: none;
    width: 32px;
  }

  .known {
    display: flex;
    flex-wrap: wrap;
    gap: 3px;
    min-width: 0;
    margin-left: 4px;
  }

  .hint {
    width: 100%;
    overflow-wrap: anywhere;
  }
</style>
