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
    onsubmit: (options: TableOptions) => Promise<void>;
    onback?: () => void;
  }

  const { title, action, initial, onsubmit, onback }: Props = $props();

  /** The reserve for each length of move, in seconds. Together they last over a minute. */
  const RESERVES = new Map([
    [15, 60],
    [30, 60],
    [60, 120],
    [180, 300],
  ]);

  let { clock, reserve, listed } = $state(untrack(() => initial));
  let table = $state.raw(untrack(() => playable(initial)));
  let goal = $state.raw(untrack(() => readGoal(initial.goal)));
  let working = $state(false);

  function playable(options: TableOptions): Table {
    const rules = { ...DEFAULT_RULES, ...options.rules };
    return {
      rules: isPlayable(rules) ? rules : DEFAULT_RULES,
      next_leader: options.next_leader ?? "left",
    };
  }

  function setClock(seconds: number): void {
    [clock, reserve] = [seconds, RESERVES.get(seconds) ?? reserve];
  }

  async function submit(): Promise<void> {
    const options = { ...table, clock, reserve, listed, goal };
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
      options={[...RESERVES.keys()].map((value) => ({
        value,
        label: t("online.seconds", { seconds: value }),
      }))}
      value={clock}
      hint={describeClock({ clock, reserve })}
      onchange={setClock}
    />
    <Toggle
      label={t("online.listed")}
      checked={listed}
      hint={t(listed ? "online.listed.on" : "online.listed.off")}
      onchange={(on) => (listed = on)}
    />
  </RulesForm>
  <GoalChoice bind:goal />
  {#snippet footer()}
    <Reconnecting />
    <button class="button primary" data-testid="submit-table" disabled={working} onclick={submit}>
      {action}
    </button>
  {/snippet}
</Screen>
