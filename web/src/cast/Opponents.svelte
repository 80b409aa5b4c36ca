<!-- @component The bots' level in one tap, and beside its label the way to choose them by name. -->
<script lang="ts">
  import Avatar from "../art/Avatar.svelte";
  import { CAST, LEVELS, type BotLevel, type Rules } from "../game/boundary.ts";
  import { t } from "../i18n/index.ts";
  import Segmented from "../ui/Segmented.svelte";
  import SeatPicker from "./SeatPicker.svelte";
  import { describeSeats, fitSeats, type Seats } from "./seats.ts";

  interface Props {
    rules: Rules;
    level: BotLevel;
    seats: Seats;
  }

  let { rules, level = $bindable(), seats = $bindable() }: Props = $props();

  let picking = $state(false);
  const fitted = $derived(fitSeats(seats, rules.players - 1));
  const chosen = $derived(fitted.filter((face) => face !== null));
  const ofLevel = $derived(CAST.filter((each) => each.level === level).map(({ face }) => face));
</script>

<div class="opponents">
  <Segmented
    label={t("setup.level")}
    options={LEVELS.map((value) => ({ value, label: t(`levels.${value}`) }))}
    value={chosen.length > 0 ? "" : level}
    hint={chosen.length > 0 ? describeSeats({ level, seats: fitted }) : t(`levels.${level}.about`)}
    onchange={(next) => {
      level = next || level;
      seats = [];
    }}
  />
  <button data-testid="choose-cast" onclick={() => (picking = true)}>
    {#each (chosen.length > 0 ? chosen : ofLevel).slice(0, 3) as face (face)}
      <span class="face"><Avatar id={face} /></span>
    {/each}
    <span class="words">{t("cast.choose")}</span>
  </button>
</div>

{#if picking}
  <SeatPicker
    seats={fitted}
    {level}
    teams={rules.teams}
    onchange={(next) => (seats = next)}
    onclose={() => (picking = false)}
  />
{/if}

<style>
  .opponents {
    position: relative;
  }

  /* It shares the label's line, and reaches into the gap above for a finger's height. */
  button {
    position: absolute;
    top: -16px;
    right: 0;
    display: flex;
    align-items: center;
    height: 44px;
    padding: 8px 0 0 12px;
    border: 0;
    background: none;
    color: var(--brass);
    font-weight: 600;
    cursor: pointer;
  }

  .face {
    width: 28px;
    margin-left: -8px;
    border: 2px solid var(--panel);
    border-radius: 50%;
  }

  .words {
    margin-left: 4px;
    text-decoration: underline;
    text-underline-offset: 3px;
  }
</style>
