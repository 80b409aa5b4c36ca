<!-- @component Moves, best first, each with its chance or its proof. A tap plays one. -->
<script lang="ts">
  import BadgeCheck from "@lucide/svelte/icons/badge-check";
  import type { Board, Move, RankedMove } from "../game/boundary.ts";
  import { t } from "../i18n/index.ts";
  import MoveText from "../table/MoveText.svelte";

  const {
    moves,
    board,
    onplay,
  }: { moves: RankedMove[]; board: Board; onplay: (move: Move) => void } = $props();
</script>

<ol aria-label={t("board.moves")} data-testid="ranked">
  {#each moves as { move, chance, proven } (move)}
    {const result = $derived(chance === 1 ? "win" : chance === 0 ? "loss" : "draw")}
    <li>
      <button data-move={move} style:--chance="{100 * chance}%" onclick={() => onplay(move)}>
        <MoveText {move} {board} />
        {#if proven}
          <b class={result} title={t(`board.proven.${result}`)}>
            <BadgeCheck size={15} aria-label={t("board.moves.proved")} />{t(
              `board.moves.${result}`,
            )}
          </b>
        {:else}
          <b>{Math.round(100 * chance)}%</b>
        {/if}
      </button>
    </li>
  {/each}
</ol>

<style>
  ol {
    display: flex;
    flex-wrap: wrap;
    gap: 3px;
    margin: 0;
    padding: 0;
    list-style: none;
  }

  li {
    flex: 1 1 100%;
  }

  button {
    display: flex;
    gap: 8px;
    align-items: center;
    justify-content: start;
    width: 100%;
    min-height: 40px;
    padding: 2px 12px;
    border: 0;
    border-radius: 10px;
    outline-offset: -3px;
    background: linear-gradient(90deg, #ffffff14 var(--chance), transparent 0) var(--panel);
    text-align: left;
    cursor: pointer;
  }

  li:first-child button {
    box-shadow: inset 3px 0 var(--good);
  }

  /* Under the table of a short phone there are two rows, so moves share them where they fit. */
  @media (orientation: portrait) and (max-height: 780px) {
    li {
      flex-basis: auto;
      min-width: calc(50% - 2px);
    }

    button {
      padding-inline: 8px;
      font-size: 0.9375rem;
    }
  }

  @media (hover: hover) {
    button:hover {
      filter: brightness(1.2);
    }
  }

  b {
    display: flex;
    gap: 4px;
    align-items: center;
    margin-left: auto;
    font-variant-numeric: tabular-nums;
    font-weight: 650;
  }

  .win {
    color: var(--good);
  }

  .loss {
    color: var(--bad);
  }
</style>
