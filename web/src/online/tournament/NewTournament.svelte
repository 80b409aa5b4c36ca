<!-- @component All that an organiser chooses. -->
<script lang="ts">
  import { DEFAULT_RULES } from "../../game/boundary.ts";
  import { changesOf } from "../../game/rules.ts";
  import type { Table } from "../../house-rules/presets.ts";
  import RulesForm from "../../house-rules/RulesForm.svelte";
  import { t } from "../../i18n/index.ts";
  import { go } from "../../ui/router.svelte.ts";
  import Screen from "../../ui/Screen.svelte";
  import Segmented from "../../ui/Segmented.svelte";
  import Toggle from "../../ui/Toggle.svelte";
  import { describeClock } from "../common/words.ts";
  import { connection } from "../connection/connection.svelte.ts";
  import Reconnecting from "../connection/Reconnecting.svelte";
  import { attempt } from "../connection/refused.ts";

  const FORMATS = ["rounds", "arena"] as const;
  const ROUNDS = [1, 2, 3, 4, 5, 6, 7, 9, 11];
  const MINUTES = [15, 30, 45, 60, 90, 120];
  /** In seconds. Without a break, the next round follows as soon as a result can be read. */
  const PAUSES = [0, 60, 180, 300, 600];
  const CLOCKS = [15, 30, 60];
  const RESERVE = 60;

  let name = $state("");
  let format = $state<(typeof FORMATS)[number]>("rounds");
  let { rounds, minutes, pause, clock } = $state({ rounds: 5, minutes: 45, pause: 0, clock: 30 });
  let timed = $state(false);
  let starts = $state("");
  let table = $state.raw<Table>({ rules: DEFAULT_RULES, next_leader: "left" });
  let working = $state(false);

  const numbers = (values: number[]) => values.map((value) => ({ value, label: String(value) }));

  async function create(): Promise<void> {
    working = true;
    const made = await attempt(
      connection.request("tournament", {
        name: name.trim() || t("tournament.nameless"),
        rules: changesOf(table.rules),
        ...(format === "rounds" ? { rounds, pause: pause || undefined } : { minutes }),
        clock,
        reserve: RESERVE,
        starts: timed ? new Date(starts).getTime() || 0 : null,
      }),
    ).finally(() => (working = false));
    if (made) go(`tournament/${made.code}`, { replace: true });
  }
</script>

<Screen title={t("tournament.new")}>
  <section class="panel">
    <label>
      {t("tournament.name")}
      <input
        class="field"
        maxlength={1000}
        placeholder={t("tournament.name.example")}
        data-testid="tournament-name"
        bind:value={name}
      />
    </label>
    <Segmented
      label={t("tournament.format")}
      options={FORMATS.map((value) => ({ value, label: t(`tournament.format.${value}`) }))}
      value={format}
      hint={t(`tournament.format.${format}.about`)}
      onchange={(value) => (format = value)}
    />
    {#if format === "rounds"}
      <Segmented
        label={t("tournament.rounds.label")}
        options={numbers(ROUNDS)}
        value={rounds}
        onchange={(value) => (rounds = value)}
      />
      <Segmented
        label={t("tournament.pause")}
        options={PAUSES.map((value) => ({
          value,
          label: t(value ? "tournament.minutes" : "tournament.pause.none", { minutes: value / 60 }),
        }))}
        value={pause}
        onchange={(value) => (pause = value)}
      />
    {:else}
      <Segmented
        label={t("tournament.minutes.label")}
        options={numbers(MINUTES)}
        value={minutes}
        onchange={(value) => (minutes = value)}
      />
    {/if}
    <Toggle
      label={t("tournament.timed")}
      hint={t(timed ? "tournament.timed.on" : "tournament.timed.off")}
      checked={timed}
      onchange={(on) => (timed = on)}
    />
    {#if timed}
      <input
        class="field"
        type="datetime-local"
        aria-label={t("tournament.timed.label")}
        bind:value={starts}
      />
    {/if}
  </section>
  <RulesForm bind:table count="players">
    <Segmented
      label={t("online.clock.label")}
      options={CLOCKS.map((value) => ({ value, label: t("online.seconds", { seconds: value }) }))}
      value={clock}
      hint={describeClock({ clock, reserve: RESERVE })}
      onchange={(value) => (clock = value)}
    />
  </RulesForm>
  {#snippet footer()}
    <Reconnecting />
    <button class="button primary" data-testid="make" disabled={working} onclick={create}>
      {t("tournament.create")}
    </button>
  {/snippet}
</Screen>

<style>
  label {
    display: grid;
    gap: 6px;
    font-weight: 600;
  }

  input {
    font-weight: 400;
  }
</style>
