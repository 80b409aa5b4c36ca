<!-- @component The rules by name, the table's size, and every option folded away behind them. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import { RULE_CHOICES, type Rules } from "../game/boundary.ts";
  import { fitted, isPlayable, teamsFit } from "../game/rules.ts";
  import { t } from "../i18n/index.ts";
  import Fold from "../ui/Fold.svelte";
  import RulesSummary from "../ui/RulesSummary.svelte";
  import Segmented from "../ui/Segmented.svelte";
  import Toggle from "../ui/Toggle.svelte";
  import Options from "./Options.svelte";
  import { isPlayed, playing, PRESETS, type Table, type Way } from "./presets.ts";
  import { savedSets } from "./saved.svelte.ts";
  import SaveSet from "./SaveSet.svelte";

  interface Props {
    table: Table;
    /** Count the table's size in opponents, or in players. */
    count?: "opponents" | "players";
    /** More controls, after the table's size. */
    children?: Snippet;
  }

  let { table = $bindable(), count = "opponents", children }: Props = $props();

  /** What the last change had to change besides. */
  let consequences = $state<string[]>([]);
  /** Two saved sets may be alike, and then the one that was picked is the one marked. */
  let picked = $state("");

  const { rules, next_leader } = $derived(table);
  const preset = $derived(Object.entries(PRESETS).find(([, way]) => isPlayed(way, table))?.[0]);
  /** A later release may have saved a set with a rule that this one lacks. */
  const sets = $derived(savedSets().filter((set) => isPlayable(playing(set, rules).rules)));
  const played = $derived(sets.filter((set) => isPlayed(set, table)));
  const saved = $derived(played.find(({ name }) => name === picked) ?? played[0]);

  function change(changes: Partial<Rules>): void {
    const wanted = { ...rules, ...changes };
    const next = fitted(wanted);
    consequences = [
      ...(next.deck === wanted.deck ? [] : ["setup.deckSwitched"]),
      ...(next.teams === wanted.teams ? [] : ["setup.teamsSwitched"]),
      ...(next.throwers === wanted.throwers ? [] : ["setup.throwers.teams"]),
    ];
    table = { ...table, rules: next };
  }

  function choose(way: Way | undefined): void {
    if (!way) return;
    const next = playing(way, rules);
    consequences = next.rules.teams === rules.teams ? [] : ["setup.teamsNeedThrowers"];
    table = next;
  }
</script>

<section class="panel">
  <div>
    <Segmented
      paired
      label={t("setup.rules")}
      options={Object.keys(PRESETS).map((value) => ({ value, label: t(`setup.${value}`) }))}
      value={preset ?? ""}
      hint={preset && t(`setup.${preset}.about`)}
      onchange={(id) => choose(PRESETS[id])}
    />
    {#if !preset}
      <p class="hint own" data-testid="own-rules">
        <RulesSummary {rules} nextLeader={next_leader} />
      </p>
    {/if}
  </div>
  {#if sets.length > 0}
    <Segmented
      paired
      label={t("setup.sets")}
      options={sets.map(({ name }) => ({ value: name, label: name }))}
      value={saved?.name ?? ""}
      onchange={(name) => {
        picked = name;
        choose(sets.find((set) => set.name === name));
      }}
    />
  {/if}
  <div>
    <Segmented
      label={t(`setup.${count}`)}
      options={RULE_CHOICES.players.map((value) => ({
        value,
        label: String(count === "opponents" ? value - 1 : value),
      }))}
      value={rules.players}
      hint={rules.teams
        ? t("setup.players.teams", { side: rules.players / 2 })
        : t("setup.players.about", { players: rules.players })}
      onchange={(players) => change({ players })}
    />
    <div role="status">
      {#each consequences as key (key)}
        <p class="consequence">{t(key, { deck: rules.deck, players: rules.players })}</p>
      {/each}
    </div>
  </div>
  {#if teamsFit(rules.players)}
    <Toggle
      label={t("setup.teams")}
      checked={rules.teams}
      hint={t("setup.teams.about")}
      onchange={(teams) => change({ teams })}
    />
  {/if}
  {@render children?.()}
</section>

<Fold title={t("setup.houseRules")} hint={t("setup.houseRules.about")} testid="house-rules">
  <Options
    {rules}
    onchange={change}
    bind:nextLeader={() => next_leader, (next_leader) => (table = { rules, next_leader })}
  />
  <SaveSet {table} saved={saved?.name} onsave={(name) => (picked = name)} />
</Fold>

<style>
  .own,
  .consequence {
    margin-top: 6px;
  }

  .consequence {
    color: var(--brass);
    font-size: 0.875rem;
    font-weight: 600;
  }
</style>
