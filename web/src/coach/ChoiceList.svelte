<!-- @component Every choice with its verdict and, for an error, the better move. -->
<script lang="ts">
  import { t } from "../i18n/index.ts";
  import MoveText from "../table/MoveText.svelte";
  import Mark from "./Mark.svelte";
  import type { Choice } from "./review.svelte.ts";
  import { colourOf, percent } from "./words.ts";

  interface Props {
    choices: Choice[];
    at: number;
    /** The table is beside the list, which lights up the choice that lies on it. */
    follows: boolean;
    onpick: (index: number) => void;
  }

  const { choices, at, follows, onpick }: Props = $props();

  /** Only a list that scrolls by itself follows: any other would take the chart out of sight. */
  function follow(list: HTMLElement): void {
    const { clientHeight = 0, scrollHeight = 0 } = list.parentElement ?? {};
    const row = list.children[at];
    if (follows && scrollHeight > clientHeight) row?.scrollIntoView({ block: "nearest" });
  }
</script>

<ol class={{ follows }} aria-label={t("coach.review.moves")} {@attach follow}>
  {#each choices as { index, move, verdict, better, chance, frame }, number (index)}
    <li>
      <button data-verdict={verdict} aria-current={number === at} onclick={() => onpick(number)}>
        <span class="figure">{number + 1}</span>
        <Mark {verdict} />
        <span class="played">
          <MoveText {move} board={frame.board} />
          {#if better}
            <span class="better">
              <b style:color={colourOf(verdict)}>{t(`coach.verdict.${verdict}`)}.</b>
              {t("coach.review.better")}:
              <MoveText move={better} board={frame.board} />
            </span>
          {:else}
            <span class="visually-hidden">{t(`coach.verdict.${verdict}`)}</span>
          {/if}
        </span>
        <span class="figure">{percent(chance)}%</span>
      </button>
    </li>
  {/each}
</ol>

<style>
  ol {
    display: grid;
    gap: 3px;
    margin: 0;
    padding: 0;
    list-style: none;
  }

  button {
    position: relative;
    display: grid;
    grid-template-columns: 1.3em auto minmax(0, 1fr) auto;
    gap: 10px;
    align-items: center;
    width: 100%;
    min-height: 44px;
    padding: 6px 12px 6px 8px;
    border: 0;
    border-radius: 10px;
    outline-offset: -2px;
    background: var(--panel);
    text-align: left;
    cursor: pointer;
  }

  @media (hover: hover) {
    button:hover {
      background: var(--panel-raised);
    }
  }

  .follows [aria-current="true"] {
    background: var(--panel-raised);
    box-shadow: inset 0 0 0 2px var(--brass);
  }

  .figure {
    color: var(--ink-soft);
    font-size: 0.8125rem;
    font-variant-numeric: tabular-nums;
    text-align: right;
  }

  .better {
    display: block;
    margin-top: 3px;
    color: var(--ink-soft);
    font-size: 0.8125rem;
  }
</style>
