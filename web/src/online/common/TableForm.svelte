<!-- @component All that a host chooses: the rules, the clock, and whether strangers may come. -->
<script lang="ts">
  import { untrack } from "svelte";
  import { DEFAULT_RULES, type Rules, type TableOptions } from "../../game/boundary.ts";
  import { changesOf, isPlayable } from "../../game/rules.ts";
  import type { Table } from "../../house-rules/presets.ts";
  import RulesForm from "../../house-rules/RulesForm.svelte";
  import { t } from "../../i18n/index.ts";
  import { readGoal } from "../../score/goal.ts";
  import GoalChoice from "../../score/GoalChoice.svelte";
  import Screen from "../../ui/Screen.svelte";
  import Segmented from "../../ui/Segmented.svelte";
  import Toggle from "../../ui/Toggle.svelte";
  import { memory } from "../connection/memory.ts";
  import Reconnecting from "../connection/Reconnecting.svelte";
  import { describeClock } from "./words.ts";

  interface Props {
    title: string;
    /** What the button says. */
    action: string;
    initial: TableOptions;
    /** Whether the table may be open to everyone. */
    listable?: boolean;
    onsubmit: (options: TableOptions) => Promise<void>;
    onback?: () => void;
  }

  const { title, action, initial, listable = true, onsubmit, onback }: Props = $props();

  /** The reserve for each length of move, in seconds. Together they last over a minute. */
  const RESERVES = new Map([
    [15, 60],
    [30, 60],
    [60, 120],
    [180, 300],
  ]);

  const NO_CLOCK = 0;

  let { clock, reserve, listed, untimed = false } = $state(untrack(() => initial));
  let table = $state.raw(untrack(() => playable(initial)));
  let goal = $state.raw(untrack(() => readGoal(initial.goal)));
  let working = $state(false);

  const isListed = $derived(listed && listable && !untimed);

  function playable(options: TableOptions): Table {
    const rules = { ...DEFAULT_RULES, ...options.rules };
    return {
      rules: isPlayable(rules) ? rules : DEFAULT_RULES,
      next_leader: options.next_leader ?? "left",
    };
  }

  function setClock(seconds: number): void {
    untimed = seconds === NO_CLOCK;
    // A table with no clock has the usual one for a player who has gone.
    clock = untimed ? 30 : seconds;
    reserve = RESERVES.get(clock) ?? reserve;
  }

  async function submit(): Promise<void> {
    const options = { ...table, clock, reserve, untimed, listed: isListed, goal };
    memory.update({ table: options });
    working = true;
    // A server of release 1 refuses an option that it does not know, even at its default.
    await onsubmit({ ...options, rules: changesOf(table.rules) as Rules }).finally(
      () => (working = false),
    );
  }
</script>

<Screen {title} {onback}>
  <RulesForm bind:table count="players">
    <Segmented
      label={t("online.clock.label")}
      options={[...RESERVES.keys(), NO_CLOCK].map((value) => ({
        value,
        label: value ? t("online.seconds", { seconds: value }) : t("online.untimed.short"),
      }))}
      value={untimed ? NO_CLOCK : clock}
      hint={untimed ? t("online.untimed.about") : describeClock({ clock, reserve })}
      onchange={setClock}
    />
    {#if listable}
      <Toggle
        label={t("online.listed")}
        checked={isListed}
        disabled={untimed}
        hint={t(`online.listed.${untimed ? "untimed" : isListed ? "on" : "off"}`)}
        onchange={(on) => (listed = on)}
      />
    {/if}
  </RulesForm>
  <GoalChoice bind:goal />
  {#snippet footer()}
    <Reconnecting />
    <button class="button primary" data-testid="submit-table" disabled={working} onclick={submit}>
      {action}
    </button>
  {/snippet}
</Screen>
