<!-- @component Over the games of one score: how it stands. A tap opens the scoreboard. -->
<script lang="ts">
  import ChevronRight from "@lucide/svelte/icons/chevron-right";
  import ScoreMark from "../art/ScoreMark.svelte";
  import type { HistoryEntry, Player, Save, Score } from "../game/boundary.ts";
  import { t } from "../i18n/index.ts";
  import { findGame } from "../profile/profile.svelte.ts";
  import ScoreDialog from "../score/ScoreDialog.svelte";
  import { describeGoal } from "../score/words.ts";

  const { entry, score }: { entry: HistoryEntry; score: Score } = $props();

  let players = $state.raw<Player[]>();
  const { seat } = $derived(entry);
  const standing = $derived.by(() => {
    if (!score.over) return "open";
    if (score.worst.length === 0) return "level";
    return score.best.includes(seat) ? "best" : score.worst.includes(seat) ? "worst" : "between";
  });

  async function open(): Promise<void> {
    players = ((await findGame(entry.id)) as Save | undefined)?.players;
  }
</script>

<button data-testid="history-score" onclick={open}>
  <ScoreMark kind="cap" />
  <span>
    <b>{score.goal ? describeGoal(score.goal) : t("score.inARow", { count: score.games })}</b>
    <span class="hint">
      {t("score.standing", {
        standing,
        place: score.tallies[seat]?.place ?? 0,
        losses: score.tallies[seat]?.losses ?? 0,
        games: score.games,
      })}
    </span>
  </span>
  <ChevronRight size={20} aria-hidden="true" />
</button>
{#if players}<ScoreDialog {score} {players} {seat} onclose={() => (players = undefined)} />{/if}

<style>
  button {
    display: flex;
    gap: 12px;
    align-items: center;
    min-height: 44px;
    padding: 4px 10px;
    border: 0;
    border-radius: 12px;
    background: none;
    color: var(--brass);
    font-size: 1.3rem;
    text-align: left;
    cursor: pointer;
  }

  button > span {
    display: grid;
    flex: 1;
  }

  b {
    font: 700 1rem var(--font-display);
  }

  .hint {
    font-size: 0.8125rem;
  }
</style>
