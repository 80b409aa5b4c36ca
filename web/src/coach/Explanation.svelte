<!-- @component What is wrong with an error, and the best moves beside it. Each can be played on. -->
<script lang="ts">
  import Play from "@lucide/svelte/icons/play";
  import type { Move } from "../game/boundary.ts";
  import { t } from "../i18n/index.ts";
  import type { PythonError } from "../python/python.svelte.ts";
  import MoveText from "../table/MoveText.svelte";
  import { reasonText } from "../table/words.ts";
  import Dialog from "../ui/Dialog.svelte";
  import Spinner from "../ui/Spinner.svelte";
  import type { Choice, Reviewing } from "./review.svelte.ts";
  import { colourOf, percent } from "./words.ts";

  interface Props {
    review: Reviewing;
    choice: Choice;
    onplay: (move: Move) => void;
    onclose: () => void;
  }

  const { review, choice, onplay, onclose }: Props = $props();
  const story = $derived([choice.drawback, { key: choice.comment, values: {} }, choice.stake]);
</script>

<Dialog title={t(`coach.verdict.${choice.verdict}`)} {onclose}>
  <p>{story.flatMap((reason) => (reason ? reasonText(reason) : [])).join(" ")}</p>
  <button class="button primary" onclick={() => onplay(choice.move)}>
    <Play size={18} aria-hidden="true" />{t("coach.explain.punish")}
  </button>
  <h3>{t("coach.explain.best")}</h3>
  {#await review.alternativesTo(choice)}
    <Spinner />
  {:then alternatives}
    <ol>
      {#each alternatives as { move, chance, proven, why } (move)}
        {const isPlayed = $derived(move === choice.move)}
        <li>
          <button onclick={() => onplay(move)}>
            <MoveText {move} board={choice.frame.board} />
            <b>{proven ? "" : "≈"}{percent(chance)}%</b>
            <Play size={16} aria-label={t("coach.line.play")} />
            {#if isPlayed}
              <small style:color={colourOf(choice.verdict)}>{t("coach.review.played")}</small>
            {:else if why}
              <small>{reasonText(why)}</small>
            {/if}
          </button>
        </li>
      {/each}
    </ol>
  {:catch error}
    {const { key, values } = $derived(error as PythonError)}
    <p role="alert">{t(key, values)}</p>
  {/await}
</Dialog>

<style>
  h3 {
    font-size: 1rem;
  }

  ol {
    display: grid;
    gap: 5px;
    margin: 0;
    padding: 0;
    list-style: none;
  }

  li button {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto auto;
    gap: 2px 8px;
    align-items: center;
    width: 100%;
    min-height: 48px;
    padding: 6px 10px;
    border: 0;
    border-radius: 10px;
    background: var(--panel-raised);
    text-align: left;
    cursor: pointer;
  }

  small {
    grid-column: 1 / -1;
    color: var(--ink-soft);
    font-size: 0.85rem;
    line-height: 1.25;
  }
</style>
