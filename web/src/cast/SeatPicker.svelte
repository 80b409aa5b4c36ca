<!-- @component Gives the bots' seats to characters, one seat after another. -->
<script lang="ts">
  import Dices from "@lucide/svelte/icons/dices";
  import Avatar from "../art/Avatar.svelte";
  import { CAST, type BotLevel, type CastFace } from "../game/boundary.ts";
  import { t } from "../i18n/index.ts";
  import Dialog from "../ui/Dialog.svelte";
  import Portrait from "./Portrait.svelte";
  import { nameOf, seated, type Seats } from "./seats.ts";

  interface Props {
    seats: Seats;
    level: BotLevel;
    teams: boolean;
    onchange: (seats: Seats) => void;
    onclose: () => void;
  }

  const { seats, level, teams, onchange, onclose }: Props = $props();

  let current = $state(0);
  let justSeated: CastFace | null = null;

  function choose(face: CastFace | null): void {
    // The second tap of a double one would only move the character on to the next seat.
    if (face && face === justSeated) return;
    justSeated = face;
    onchange(seated(seats, current, face));
    if (current === seats.length - 1) onclose();
    else current += 1;
  }

  function turnTo(seat: number): void {
    current = seat;
    justSeated = null;
  }
</script>

<Dialog title={t("cast.title")} {onclose}>
  {#if seats.length > 1}
    <div class="seats" role="group" aria-label={t("cast.seats")}>
      {#each seats as face, seat (seat)}
        {const name = $derived(face ? nameOf(face) : t("cast.anyone"))}
        {const partner = $derived(teams && seat % 2 === 1 ? t("cast.partner") : "")}
        <button
          aria-pressed={seat === current}
          aria-label="{t('cast.seat', { number: seat + 1, name })} {partner}"
          onclick={() => turnTo(seat)}
        >
          <span class="chair">
            {#if face}<Avatar id={face} />{:else}{seat + 1}{/if}
          </span>
          {#if partner}<small>{partner}</small>{/if}
        </button>
      {/each}
    </div>
  {/if}
  <div class="cast">
    <button class="anyone" aria-pressed={!seats[current]} onclick={() => choose(null)}>
      <Dices size={28} aria-hidden="true" />
      <span>
        <b>{t("cast.anyone")}</b>
        <span class="hint">{t("cast.anyone.about", { level: t(`levels.${level}`) })}</span>
      </span>
    </button>
    {#each CAST as character (character.face)}
      <button
        class={{ seated: seats.includes(character.face) }}
        data-face={character.face}
        aria-pressed={seats[current] === character.face}
        onclick={() => choose(character.face)}
      >
        <Portrait {character} />
      </button>
    {/each}
  </div>
  {#if seats.length > 1}
    <button class="button primary" onclick={onclose}>{t("cast.done")}</button>
  {/if}
</Dialog>

<style>
  .seats {
    display: flex;
    gap: 4px;
    align-items: start;
    justify-content: center;
  }

  .seats button {
    display: grid;
    flex: 0 1 56px;
    grid-template-columns: minmax(0, 1fr);
    justify-items: center;
    min-width: 0;
    padding: 0;
    border: 0;
    background: none;
    cursor: pointer;
  }

  .chair {
    display: grid;
    place-items: center;
    width: 100%;
    aspect-ratio: 1;
    border: 3px solid transparent;
    border-radius: 50%;
    background: #0000004d;
    font-weight: 600;
  }

  [aria-pressed="true"] .chair {
    border-color: var(--brass);
  }

  small {
    color: var(--ink-soft);
    font-size: 0.6875rem;
  }

  .cast {
    display: grid;
    gap: 6px;
    max-height: max(140px, 100dvh - 270px);
    overflow-y: auto;
  }

  .cast button {
    padding: 8px;
    border: 2px solid transparent;
    border-radius: 12px;
    outline-offset: -3px;
    background: #0000002e;
    cursor: pointer;
  }

  .cast .seated {
    background: var(--panel-raised);
  }

  .cast [aria-pressed="true"] {
    border-color: var(--brass);
  }

  .anyone {
    display: grid;
    grid-template-columns: 52px 1fr;
    gap: 12px;
    place-items: center;
  }

  .anyone > span {
    display: grid;
    justify-self: start;
    line-height: 1.25;
    text-align: start;
  }
</style>
