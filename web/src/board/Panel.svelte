<!-- @component Beside or under the board's table: whose move it is, and what each move is worth. -->
<script lang="ts">
  import Info from "@lucide/svelte/icons/info";
  import CardLabel from "../art/CardLabel.svelte";
  import type { BoardPosition } from "../game/boundary.ts";
  import { t } from "../i18n/index.ts";
  import { describeOutcome } from "../table/result/outcome.ts";
  import { nameOf } from "../table/words.ts";
  import Dialog from "../ui/Dialog.svelte";
  import { changing } from "../ui/presses.ts";
  import RulesSummary from "../ui/RulesSummary.svelte";
  import CardMoves from "./CardMoves.svelte";
  import type { Line } from "./line.svelte.ts";
  import RankedMoves from "./RankedMoves.svelte";
  import Steps from "./Steps.svelte";
  import { gapLines, nameless } from "./words.ts";

  const { line, position }: { line: Line; position: BoardPosition } = $props();

  let explains = $state(false);

  const frame = $derived(nameless(position.frame));
  const { board, outcome } = $derived(frame);
  const { gaps } = $derived(position);
  const ranked = $derived(line.ranking?.moves ?? []);
  const chance = $derived(line.ranking?.chance ?? null);
  const unranked = $derived(
    position.possible.filter((move) => !ranked.some((each) => each.move === move)),
  );
  const heading = $derived.by(() => {
    if (outcome) return describeOutcome(frame, outcome).headline;
    if (board.turn === frame.seat) return t("board.moves.own");
    const name = nameOf(board.turn ?? 0, frame);
    return t(ranked.length > 0 ? "board.moves.theirs" : "board.moves.hidden", { name });
  });
</script>

<aside>
  <button class="heading" title={t("board.gaps")} onclick={() => (explains = true)}>
    <span role="status" data-testid="board-heading">{heading}</span>
    {#if chance !== null}<b>{t("board.moves.chance", { chance: Math.round(100 * chance) })}</b>{/if}
    <Info size={18} aria-label={t("board.gaps")} />
  </button>
  {#key position}
    <div class="moves" aria-busy={!line.ranking}>
      {#if position.oddities[0]}
        <p class="guessed odd" data-testid="oddity">{t(`board.odd.${position.oddities[0]}`)}</p>
      {/if}
      {#if position.drawn.length > 0}
        <p class="hint drawn">
          {t("board.gap.drawn")}
          {#each position.drawn as card (card)}<CardLabel {card} />{/each}
        </p>
      {/if}
      {#if position.longer.length > 0}
        <CardMoves
          moves={position.longer}
          {board}
          label={t("board.moves.longer")}
          onplay={(move) => line.replace(move)}
        />
      {/if}
      {#if ranked.length > 0}
        <div {@attach changing()}>
          <RankedMoves moves={ranked} {board} onplay={(move) => line.play(move)} />
        </div>
      {:else if !line.ranking && board.turn === frame.seat}
        <p class="hint thinking">{t("board.moves.thinking")}</p>
      {/if}
      <CardMoves moves={unranked} {board} onplay={(move) => line.play(move)} />
      {#if line.ranking && !outcome && (gaps.discard > 0 || gaps.trump_card)}
        <p class="hint guessed">{gapLines({ ...gaps, hands: 0 }).join(" ")}</p>
      {/if}
    </div>
  {/key}
  <Steps {line} />
</aside>

{#if explains}
  <Dialog title={t("board.gaps")} onclose={() => (explains = false)}>
    {#each gapLines(gaps) as text (text)}<p>{text}</p>{/each}
    {#if position.by_lot}<p>{t("board.gap.by_lot")}</p>{/if}
    <p class="hint"><RulesSummary rules={frame.rules} /></p>
  </Dialog>
{/if}

<style>
  aside {
    display: grid;
    grid-template: auto minmax(0, 1fr) auto / minmax(0, 1fr);
    height: 100%;
    padding: 0 max(6px, env(safe-area-inset-right)) max(6px, env(safe-area-inset-bottom)) 6px;
  }

  .heading {
    display: flex;
    gap: 8px;
    align-items: center;
    min-height: var(--heading);
    padding: 0 6px;
    border: 0;
    outline-offset: -3px;
    background: none;
    color: var(--ink-soft);
    font-size: 0.8125rem;
    line-height: 1.15;
    text-align: left;
    cursor: pointer;
  }

  .heading span {
    flex: 1;
  }

  b {
    color: var(--ink);
    white-space: nowrap;
  }

  .moves {
    display: grid;
    gap: 3px;
    align-content: start;
    margin-bottom: 4px;
    overflow-y: auto;
  }

  .drawn {
    display: flex;
    flex-wrap: wrap;
    gap: 4px;
    padding: 1px 6px;
  }

  .guessed {
    padding: 2px 6px;
    font-size: 0.8125rem;
    line-height: 1.2;
  }

  .odd {
    color: var(--brass);
  }

  .thinking {
    padding: 10px 6px;
  }
</style>
