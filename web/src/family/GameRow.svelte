<!-- @component One game on one device: a way back into it, or to its replay and its review. -->
<script lang="ts">
  import ChartLine from "@lucide/svelte/icons/chart-line";
  import Trash from "@lucide/svelte/icons/trash-2";
  import { playerName } from "../art/names.ts";
  import type { FamilyGame } from "../game/boundary.ts";
  import { t } from "../i18n/index.ts";
  import { clock } from "../profile/words.ts";
  import { listOf } from "../table/words.ts";

  interface Props {
    game: FamilyGame;
    /** It leads to the game's table, and not to its replay. */
    resumes?: boolean;
    ondelete?: () => void;
  }

  const { game, resumes = false, ondelete }: Props = $props();

  const address = $derived(encodeURIComponent(game.id));
  const names = $derived(game.players.map(playerName));
  const losers = $derived(names.filter((_, seat) => game.family.losers.includes(seat)));
</script>

<div class="row" data-testid="family-game">
  <a class="game" href="#/{resumes ? 'family' : 'replay'}/{address}">
    {#if resumes}
      <b class="open">{t(game.finished ? "family.playOn" : "home.continue")}</b>
    {:else}
      <b>{t("family.lost", { count: losers.length, names: listOf(losers) })}</b>
    {/if}
    <span class="hint">{clock(game.finished ?? game.started)} · {names.join(", ")}</span>
  </a>
  {#if ondelete}
    <button class="button" aria-label={t("family.delete")} onclick={() => ondelete()}>
      <Trash size={20} aria-hidden="true" />
    </button>
  {:else}
    <a class="button" href="#/review/{address}" aria-label={t("coach.review.open")}>
      <ChartLine size={20} aria-hidden="true" />
    </a>
  {/if}
</div>

<style>
  .row {
    display: grid;
    grid-template-columns: minmax(0, 1fr) 48px;
    gap: 3px;
  }

  .game,
  .button {
    border: 0;
    border-radius: 12px;
    background: var(--panel);
  }

  .game {
    display: grid;
    padding: 8px 14px;
    color: var(--ink);
    text-decoration: none;
    overflow-wrap: anywhere;
  }

  .button {
    padding: 0;
    color: var(--ink-soft);
  }

  b {
    font: 700 1rem/1.4 var(--font-display);
  }

  .hint {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  .open {
    color: var(--brass);
  }
</style>
