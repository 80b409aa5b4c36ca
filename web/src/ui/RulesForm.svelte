<!-- @component Every rule, each explained in a line. It cannot be set to an impossible game. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import { RULE_CHOICES, type Rules } from "../game/boundary.ts";
  import { applies, deckFits, fitted, OPTIONS, teamsFit } from "../game/rules.ts";
  import { t } from "../i18n/index.ts";
  import Segmented from "./Segmented.svelte";
  import Toggle from "./Toggle.svelte";

  interface Props {
    rules: Rules;
    onchange: (rules: Rules) => void;
    /** Count the table's size in opponents, or in players. */
    count?: "opponents" | "players";
    /** More controls, after the table's size. */
    children?: Snippet;
  }

  const { rules, onchange, count = "opponents", children }: Props = $props();

  const SWITCHES = OPTIONS.filter((name) => !(name in RULE_CHOICES) && name !== "teams");

  /** What the last change of size had to change besides. */
  let consequences = $state<string[]>([]);

  function change(changes: Partial<Rules>): void {
    const wanted = { ...rules, ...changes };
    const next = fitted(wanted);
    consequences = [
      ...(next.deck === wanted.deck ? [] : ["setup.deckSwitched"]),
      ...(next.teams === wanted.teams ? [] : ["setup.teamsSwitched"]),
    ];
    onchange(next);
  }
</script>

<div class="columns">
  <section class="panel">
    <h2>{t("setup.game")}</h2>
    <Segmented
      label={t("setup.variant")}
      options={RULE_CHOICES.variant.map((value) => ({ value, label: t(`setup.${value}`) }))}
      value={rules.variant}
      hint={t(`setup.${rules.variant}.about`)}
      onchange={(variant) => change({ variant })}
    />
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
          <p class="consequence">{t(key, { ...rules })}</p>
        {/each}
      </div>
    </div>
    {@render children?.()}
    <Segmented
      label={t("setup.deck")}
      options={RULE_CHOICES.deck.map((value) => ({
        value,
        label: t("setup.cards", { deck: value }),
        disabled: !deckFits(value, rules.players),
      }))}
      value={rules.deck}
      hint={t(`setup.deck.${rules.deck}`)}
      onchange={(deck) => change({ deck })}
    />
    <Toggle
      label={t("setup.teams")}
      checked={rules.teams}
      disabled={!teamsFit(rules.players)}
      hint={t(teamsFit(rules.players) ? "setup.teams.about" : "setup.teams.unfit")}
      onchange={(teams) => change({ teams })}
    />
  </section>

  <section class="panel">
    <h2>{t("setup.houseRules")}</h2>
    <Segmented
      label={t("setup.throwers")}
      options={RULE_CHOICES.throwers.map((value) => ({
        value,
        label: t(`setup.${value}`),
        disabled: rules.teams && value !== "all",
      }))}
      value={rules.throwers}
      hint={t(rules.teams ? "setup.throwers.teams" : `setup.${rules.throwers}.about`)}
      onchange={(throwers) => change({ throwers })}
    />
    {#each SWITCHES as name (name)}
      {const fits = $derived(applies(name, rules))}
      <Toggle
        label={t(`setup.${name}`)}
        checked={fits && rules[name] === true}
        disabled={!fits}
        hint={t(`setup.${name}.${fits ? "about" : "unfit"}`)}
        onchange={(on) => change({ [name]: on })}
      />
    {/each}
  </section>
</div>

<style>
  .columns {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 360px), 1fr));
    gap: 12px;
  }

  .consequence {
    margin-top: 6px;
    color: var(--brass);
    font-size: 0.875rem;
    font-weight: 600;
  }
</style>
