<!-- @component The moves made on the board, and the way to and fro through them. -->
<script lang="ts">
  import ChevronLeft from "@lucide/svelte/icons/chevron-left";
  import ChevronRight from "@lucide/svelte/icons/chevron-right";
  import { t } from "../i18n/index.ts";
  import { isForTable } from "../table/input/keyboard.ts";
  import MoveText from "../table/MoveText.svelte";
  import type { Line } from "./line.svelte.ts";

  const { line }: { line: Line } = $props();

  const STEPS: Record<string, number> = { ArrowLeft: -1, ArrowRight: 1, Home: -1e6, End: 1e6 };

  const at = $derived(line.moves.length);

  // Before the table hears of the key, unless the focus is there: the arrows also pick a card.
  function onkeydowncapture(event: KeyboardEvent): void {
    const by = STEPS[event.key];
    if (!by || !isForTable(event) || document.activeElement?.closest("[data-card], [data-target]"))
      return;
    event.preventDefault();
    line.jump(at + by);
  }

  const inSight = (item: HTMLElement) =>
    item.scrollIntoView({ block: "nearest", inline: "center" });
</script>

<svelte:window {onkeydowncapture} />

<nav aria-label={t("board.line")}>
  <button
    class="button icon"
    aria-label={t("history.replay.back")}
    aria-disabled={at === 0}
    onclick={() => line.jump(at - 1)}
  >
    <ChevronLeft />
  </button>
  <div>
    {#each line.made as { move, board }, index (index)}
      <button
        class={["made", { own: board.turn === line.position?.frame.seat }]}
        aria-current={index + 1 === at}
        onclick={() => line.jump(index + 1)}
        {@attach index + 1 === Math.max(at, 1) && inSight}
      >
        <MoveText {move} {board} />
      </button>
    {:else}
      <p class="hint">{t("board.line.empty")}</p>
    {/each}
  </div>
  <button
    class="button icon"
    aria-label={t("history.replay.forward")}
    aria-disabled={at === line.made.length}
    onclick={() => line.jump(at + 1)}
  >
    <ChevronRight />
  </button>
</nav>

<style>
  nav,
  div {
    display: flex;
    gap: 4px;
    align-items: center;
  }

  div {
    flex: 1;
    min-width: 0;
    overflow-x: auto;
    scrollbar-width: none;
  }

  p {
    flex: 1;
    line-height: 1.2;
    text-align: center;
  }

  .button {
    min-height: 44px;
  }

  [aria-disabled="true"] {
    opacity: 0.45;
    cursor: default;
  }

  .made {
    flex: none;
    height: 44px;
    padding: 0 8px;
    border: 0;
    border-radius: 10px;
    outline-offset: -3px;
    background: none;
    color: var(--ink-soft);
    font-size: 0.8125rem;
    cursor: pointer;
  }

  .own {
    background: var(--panel);
    color: var(--ink);
  }

  [aria-current="true"] {
    box-shadow: inset 0 0 0 2px var(--brass);
  }
</style>
