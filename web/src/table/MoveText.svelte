<!-- @component A move in a word and its cards. `board` is the one that it is made on. -->
<script lang="ts">
  import CardLabel from "../art/CardLabel.svelte";
  import type { Board, Move } from "../game/boundary.ts";
  import { t } from "../i18n/index.ts";
  import { readMove } from "./stage/preview.ts";
  import { doneWord } from "./words.ts";

  const { move, board }: { move: Move; board: Board } = $props();
  const { kind, cards } = $derived(readMove(move));
  const [target = "", cover = ""] = $derived(cards);
</script>

<span class="move">
  {#if kind === "take"}
    {t("table.take", { count: 0 })}
  {:else if kind === "done"}
    {doneWord(board.turn ?? 0, board)}
  {:else if kind === "beat"}
    <CardLabel card={cover} />
    {t("coach.move.on")}
    <CardLabel card={target} />
  {:else}
    {t(`coach.move.${kind === "attack" && board.table.length > 0 ? "throw" : kind}`)}
    {#each cards as card (card)}<CardLabel {card} />{/each}
  {/if}
</span>

<style>
  .move {
    display: inline-flex;
    flex-wrap: wrap;
    gap: 0.15em 0.25em;
    align-items: center;
    justify-content: inherit;
    font-weight: 600;
  }
</style>
