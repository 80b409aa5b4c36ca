<!-- @component "Done for this bout": the server passes for the player until the bout is over. -->
<script lang="ts">
  import type { Frame } from "../../game/boundary.ts";
  import { t } from "../../i18n/index.ts";
  import type { AtTable } from "../session/props.ts";

  const { session, table, frame }: AtTable & { frame: Frame } = $props();

  const { seat, board, seq } = $derived(frame);
  const { passing } = $derived(session);
  /** The button is always there, so that the action button beside it never changes size. */
  const applies = $derived.by(() => {
    if (seat === null || board.defender === null || board.table.length === 0) return false;
    const defends = table.rules.teams ? board.defender % 2 === seat % 2 : board.defender === seat;
    return !defends && !board.out.includes(seat) && !table.seats[seat]?.resigned;
  });
</script>

{#if seat !== null && frame.players.length > 2}
  <button
    class="button"
    data-testid="pass-bout"
    aria-pressed={passing}
    aria-disabled={!applies && !passing}
    title={t("online.passBout.about")}
    onclick={() => (applies || passing) && session.ask("pass_bout", { on: !passing, seq })}
  >
    {t("online.passBout")}
  </button>
{/if}

<style>
  .button {
    flex: none;
    min-width: 6.2em;
    min-height: 48px;
    padding: 0 0.4em;
    border-radius: 1.2em;
    background: var(--plate);
    font-size: 0.8em;
    line-height: 1.15;
    white-space: pre-line;
  }

  [aria-disabled="true"] {
    background: #0003;
    color: #f7f1e380;
    cursor: default;
  }

  [aria-pressed="true"] {
    background: var(--paper);
    color: var(--on-brass);
  }
</style>
