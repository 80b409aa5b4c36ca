<!-- @component Another seat's moves, too many for a list: a line for each kind, and a chip a card. -->
<script lang="ts">
  import CardLabel from "../art/CardLabel.svelte";
  import type { Board, Move } from "../game/boundary.ts";
  import { t } from "../i18n/index.ts";
  import MoveText from "../table/MoveText.svelte";
  import { readMove } from "../table/stage/preview.ts";

  interface Props {
    moves: Move[];
    board: Board;
    /** In place of the moves' own word. */
    label?: string;
    onplay: (move: Move) => void;
  }

  const { moves, board, label, onplay }: Props = $props();

  /** A move less its last card. */
  const stemOf = (move: Move) => move.replace(/ \w+$/, "");

  const bare = $derived(moves.filter((move) => stemOf(move) === move));
  const stems = $derived([...new Set(moves.map(stemOf))].filter((stem) => !bare.includes(stem)));
</script>

<div>
  {#each bare as move (move)}
    <button class="bare" data-move={move} onclick={() => onplay(move)}>
      <MoveText {move} {board} />
    </button>
  {/each}
  {#each stems as stem (stem)}
    {const { kind, cards } = readMove(stem)}
    <span class="hint">
      {#if label}
        {label}
      {:else if kind === "beat"}
        {t("board.moves.beat")} <CardLabel card={cards[0] ?? ""} />
      {:else}
        <MoveText move={stem} {board} />
      {/if}
    </span>
    {#each moves.filter((move) => stemOf(move) === stem) as move (move)}
      <button data-move={move} onclick={() => onplay(move)}>
        <CardLabel card={move.slice(stem.length + 1)} />
      </button>
    {/each}
  {/each}
</div>

<style>
  div {
    display: flex;
    flex-wrap: wrap;
    gap: 3px;
    align-items: center;
  }

  .hint {
    padding-inline: 6px;
  }

  button {
    min-width: 44px;
    height: 40px;
    padding: 0 2px;
    border: 0;
    border-radius: 10px;
    outline-offset: -3px;
    background: var(--panel);
    cursor: pointer;
  }

  .bare {
    padding-inline: 14px;
    background: var(--panel-raised);
  }
</style>
