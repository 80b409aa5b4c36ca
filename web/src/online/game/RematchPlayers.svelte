<!-- @component After a game: what the people at the table say, who is ready, and who has gone. -->
<script lang="ts">
  import Avatar from "../../art/Avatar.svelte";
  import { playerName } from "../../art/names.ts";
  import { t } from "../../i18n/index.ts";
  import type { Occupant } from "../../game/boundary.ts";
  import Bubble from "../session/Bubble.svelte";
  import type { AtTable } from "../session/props.ts";

  const { session, table }: AtTable = $props();

  const players = $derived(session.stage.frame?.players ?? []);

  /** A freed seat keeps the name of its last player until someone else sits down. */
  function newsOf(occupant: Occupant | null | undefined) {
    if (!occupant || session.hasGone(occupant)) return "gone";
    if (occupant.newcomer) return "new";
    return occupant.ready ? "ready" : occupant.here ? null : "away";
  }
</script>

<div class="company" aria-live="polite" data-testid="company">
  {#each players as player, seat (seat)}
    {const who = $derived(table.seats[seat] ?? player)}
    {const news = $derived(newsOf(table.seats[seat]))}
    {const speaks = $derived(session.talk.bubbles.has(seat))}
    {#if speaks || (news && (!who.bot || who.bot === "program") && seat !== table.seat)}
      <p class={speaks ? "speaks" : news}>
        <span class="face"><Avatar id={who.avatar} /></span>
        {#if speaks}
          <Bubble {session} {table} {seat} />
        {:else}
          <span>{t(`online.company.${news}`, { name: playerName(who) })}</span>
        {/if}
      </p>
    {/if}
  {/each}
</div>

<style>
  .company {
    --emoji: 1.3em;
    display: flex;
    flex-wrap: wrap;
    gap: 6px;
    justify-content: center;
  }

  .company:empty {
    position: absolute;
  }

  p {
    display: flex;
    gap: 8px;
    align-items: center;
    padding: 3px 12px 3px 3px;
    border-radius: 18px;
    background: #0000002e;
    font-size: 0.875rem;
    font-weight: 600;
    overflow-wrap: anywhere;
  }

  .face {
    flex: 0 0 26px;
  }

  .ready,
  .new {
    color: var(--good);
  }

  .gone,
  .away {
    color: var(--ink-soft);
  }

  .speaks {
    background: var(--paper);
    color: var(--on-brass);
  }
</style>
