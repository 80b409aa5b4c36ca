<!-- @component Where the cards of a draft lie. One place is lit, and takes the next card. -->
<script lang="ts">
  import Plus from "@lucide/svelte/icons/plus";
  import CardLabel from "../art/CardLabel.svelte";
  import { SUITS } from "../art/cards.ts";
  import { cardName, suitName } from "../art/names.ts";
  import Suit from "../art/Suit.svelte";
  import { HAND_SIZE, type Card, type Draft } from "../game/boundary.ts";
  import { t } from "../i18n/index.ts";
  import { settings } from "../settings/settings.svelte.ts";
  import { sortHand } from "../table/layout/sort.ts";
  import Segmented from "../ui/Segmented.svelte";
  import Toggle from "../ui/Toggle.svelte";
  import Count from "./Count.svelte";
  import { isSame, withAttacker, withCount, type Place, type Setting } from "./draft.ts";
  import { seatName } from "./words.ts";

  interface Props {
    setting: Setting;
    /** The setting with its figures filled in. */
    draft: Draft;
    place: Place;
    onchange: (setting: Setting) => void;
  }

  let { setting, draft, place = $bindable(), onchange }: Props = $props();

  const { players, deck } = $derived(draft.rules);
  const seats = $derived(
    draft.hands.map((_, seat) => ({ value: seat, label: seatName(seat, players) })),
  );
  const mostStock = $derived(Math.max(deck - players * HAND_SIZE, draft.stock));
  const aimed = $derived(place.kind === "table" ? (place.over ?? "new") : null);

  const setStock = (stock: number) => onchange({ ...setting, stock });
  const inSight = (row: HTMLElement) => row.scrollIntoView({ block: "nearest" });
</script>

{#snippet pile(own: Place, name: string, cards: Card[], empty = "")}
  <button class="pile" aria-pressed={isSame(place, own)} onclick={() => (place = own)}>
    <b>{name}</b>
    {#each sortHand(cards, draft.trump, settings) as card (card)}
      <CardLabel {card} />
    {:else}
      <span class="hint">{empty}</span>
    {/each}
  </button>
{/snippet}

{#snippet slot(over: Card | undefined, label: string)}
  <button
    class="slot"
    aria-label={label}
    aria-pressed={aimed === (over ?? "new")}
    onclick={() => (place = { kind: "table", over })}
  >
    {#if over}<CardLabel card={over} /><span class="gap"></span>{:else}<Plus size={20} />{/if}
  </button>
{/snippet}

<div class="row">
  {@render pile(
    { kind: "trump" },
    t("board.place.trump"),
    draft.trump_card ? [draft.trump_card] : [],
  )}
  {#each SUITS as suit (suit)}
    <button
      class={["suit", { chosen: draft.trump === suit }]}
      aria-label={suitName(suit)}
      aria-current={draft.trump === suit}
      onclick={() => {
        onchange({ ...setting, trump: suit, trump_card: null });
        place = { kind: "hand", seat: 0 };
      }}
    >
      <Suit {suit} coloured={draft.trump === suit} />
    </button>
  {/each}
</div>

<div class="row" {@attach isSame(place, { kind: "hand", seat: 0 }) && inSight}>
  {@render pile({ kind: "hand", seat: 0 }, t("board.place.hand"), draft.hands[0] ?? [])}
</div>

<div class="row table">
  <button
    class="pile"
    aria-pressed={place.kind === "table"}
    onclick={() => (place = { kind: "table" })}
  >
    <b>{t("board.place.table")}</b>
  </button>
  {#each draft.table as [card, cover] (card)}
    {#if cover}
      <span class="pair"><CardLabel {card} /><CardLabel card={cover} /></span>
    {:else}
      {@render slot(card, t("board.edit.cover", { card: cardName(card) }))}
    {/if}
  {/each}
  {@render slot(undefined, t("board.edit.attack"))}
</div>

<div class="row">
  <label>
    <b>{t("board.edit.stock")}</b>
    <input
      type="range"
      max={mostStock}
      value={draft.stock}
      oninput={({ currentTarget }) => setStock(currentTarget.valueAsNumber)}
    />
  </label>
  <Count name={t("board.edit.stock")} value={draft.stock} most={mostStock} onchange={setStock} />
</div>

{#each seats.slice(1) as { value: seat, label } (seat)}
  {const named = $derived(draft.hands[seat] ?? [])}
  <div class="row">
    {@render pile({ kind: "hand", seat }, label, named, t("board.edit.optional"))}
    <Count
      name={label}
      value={draft.counts[seat] ?? 0}
      least={named.length}
      most={deck}
      onchange={(count) => onchange(withCount(setting, seat, count))}
    />
  </div>
{/each}

<div class="roles">
  <Segmented
    label={t("board.edit.attacker")}
    options={seats}
    value={draft.attacker}
    onchange={(seat) => onchange(withAttacker(setting, seat))}
  />
  {#if draft.table.some(([, cover]) => !cover)}
    <Toggle
      label={t("board.edit.taking")}
      checked={draft.taking}
      onchange={(taking) => onchange({ ...setting, taking, passed: [] })}
    />
  {/if}
</div>

{#each ["discard", "unseen"] as const as kind (kind)}
  <div class="row">
    {@render pile({ kind }, t(`board.place.${kind}`), draft[kind], t("board.edit.optional"))}
  </div>
{/each}

<style>
  .row {
    display: flex;
    align-items: center;
    padding-right: 2px;
    border-radius: 12px;
    background: var(--panel);
  }

  .row:has(.pile[aria-pressed="true"]) {
    background: var(--panel-raised);
    box-shadow: inset 0 0 0 2px var(--brass);
  }

  button {
    border: 0;
    outline-offset: -3px;
    background: none;
    cursor: pointer;
  }

  .pile,
  label {
    display: flex;
    flex: 1;
    gap: 4px;
    align-items: center;
    min-width: 0;
    min-height: 48px;
    padding: 6px 4px 6px 12px;
    border-radius: 12px;
    text-align: left;
  }

  .pile {
    flex-wrap: wrap;
  }

  b {
    margin-right: 4px;
    font-size: 0.9375rem;
    font-weight: 600;
  }

  .pile[aria-pressed="true"] b {
    color: var(--brass);
  }

  input {
    flex: 1;
    min-width: 0;
    height: 36px;
    margin: 0;
    accent-color: var(--brass);
  }

  .suit {
    display: grid;
    place-items: center;
    width: 42px;
    height: 44px;
    padding: 0;
    border: 3px solid transparent;
    border-radius: 50%;
    color: var(--ink-soft);
    font-size: 1.25rem;
  }

  .chosen {
    background: var(--paper) padding-box;
  }

  .table {
    flex-wrap: wrap;
    gap: 0 4px;
    padding-right: 5px;
  }

  .table .pile {
    min-width: max-content;
  }

  .slot,
  .pair {
    display: flex;
    gap: 2px;
    align-items: center;
    justify-content: center;
    min-width: 44px;
    height: 44px;
    padding: 0 2px;
    color: var(--ink-soft);
  }

  .gap,
  .slot :global(> svg) {
    width: 30px;
    height: 24px;
    border: 1.5px dashed;
    border-radius: 5px;
  }

  .slot[aria-pressed="true"] {
    color: var(--brass);
  }

  .slot[aria-pressed="true"] :global(:is(.gap, .lucide)) {
    border-style: solid;
    background: #ecc36b40;
  }

  .roles {
    padding: 2px 2px 4px;
    font-size: 0.9375rem;
  }
</style>
