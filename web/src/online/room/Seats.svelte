<!-- @component The seats of a waiting table, clockwise or team by team, with the host's controls. -->
<script lang="ts">
  import Ellipsis from "@lucide/svelte/icons/ellipsis";
  import Plus from "@lucide/svelte/icons/plus";
  import type { Occupant, Seat } from "../../game/boundary.ts";
  import { t } from "../../i18n/index.ts";
  import Person from "../common/Person.svelte";
  import { fullName, levelName } from "../common/words.ts";
  import Bubble from "../session/Bubble.svelte";
  import type { AtTable } from "../session/props.ts";
  import SeatControls from "./SeatControls.svelte";

  const { session, table, inCharge, level }: AtTable & { inCharge: boolean; level: string } =
    $props();

  let arranged = $state<Seat | null>(null);

  const sides = $derived.by(() => {
    const seats = [...table.seats.keys()];
    return table.rules.teams ? [0, 1].map((team) => seats.filter((s) => s % 2 === team)) : [seats];
  });

  function describe({ bot, guest, here }: Occupant, seat: Seat): string {
    if (bot && !guest) return levelName(bot);
    const marks = [seat === table.seat && "you", seat === table.host && "host", !here && "away"];
    return marks.flatMap((mark) => (mark ? t(`online.seat.${mark}`) : [])).join(" · ");
  }
</script>

{#each sides as seats, team (team)}
  <div>
    {#if table.rules.teams}<h3>{t("online.team", { number: team + 1 })}</h3>{/if}
    <ul>
      {#each seats as seat (seat)}
        {const occupant = $derived(table.seats[seat])}
        <li data-seat={seat}>
          {#if occupant}
            <Person who={occupant} faded={!occupant.here}>
              {#if session.talk.bubbles.has(seat)}
                <span class="bubble"><Bubble {session} {table} {seat} /></span>
              {:else}
                {describe(occupant, seat)}
              {/if}
            </Person>
            {#if inCharge}
              <button
                class="button icon"
                aria-label={t("online.seat.arrange", { name: fullName(occupant) })}
                onclick={() => (arranged = seat)}
              >
                <Ellipsis />
              </button>
            {/if}
          {:else}
            <span class="free">{t("online.seat.free")}</span>
            {#if inCharge}
              <button
                class="button"
                aria-label={t("online.seat.addBot")}
                onclick={() => session.ask("bot", { seat, level })}
              >
                <Plus size={18} />{t("avatars.bot")}
              </button>
            {/if}
          {/if}
        </li>
      {/each}
    </ul>
  </div>
{/each}

{#if inCharge && arranged !== null}
  {const occupant = $derived(table.seats[arranged])}
  {#if occupant}
    <SeatControls {session} {table} seat={arranged} {occupant} onclose={() => (arranged = null)} />
  {/if}
{/if}

<style>
  div {
    min-width: 0;
  }

  h3 {
    margin-bottom: 6px;
    color: var(--ink-soft);
    font: 600 0.875rem var(--font);
  }

  ul {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 6px;
    margin: 0;
    padding: 0;
  }

  li {
    display: flex;
    gap: 8px;
    align-items: center;
    min-height: 60px;
    padding: 6px 6px 6px 8px;
    border-radius: 12px;
    background: #0000002e;
  }

  .icon {
    border: 0;
    background: none;
  }

  .free {
    display: flex;
    flex: 1;
    gap: 12px;
    align-items: center;
    color: var(--ink-soft);
  }

  .free::before {
    content: "";
    flex: 0 0 44px;
    height: 44px;
    border: 2px dashed #ffffff40;
    border-radius: 50%;
  }

  .bubble {
    --emoji: 1.1em;
    color: var(--brass);
    font-weight: 600;
  }
</style>
