<!-- @component Each option, explained in a line. One that can make no difference is disabled. -->
<script lang="ts">
  import { NEXT_LEADERS, RULE_CHOICES, type NextLeader, type Rules } from "../game/boundary.ts";
  import { applies, deckFits, OPTIONS } from "../game/rules.ts";
  import { t } from "../i18n/index.ts";
  import Segmented from "../ui/Segmented.svelte";
  import Toggle from "../ui/Toggle.svelte";

  interface Props {
    rules: Rules;
    onchange: (changes: Partial<Rules>) => void;
    nextLeader: NextLeader;
  }

  let { rules, onchange, nextLeader = $bindable() }: Props = $props();

  const SWITCHES = OPTIONS.filter((name) => !(name in RULE_CHOICES) && name !== "teams");
</script>

<Segmented
  label={t("setup.deck")}
  options={RULE_CHOICES.deck.map((value) => ({
    value,
    label: t("setup.cards", { deck: value }),
    disabled: !deckFits(value, rules.players),
  }))}
  value={rules.deck}
  hint={t(`setup.deck.${rules.deck}`)}
  onchange={(deck) => onchange({ deck })}
/>
<Segmented
  label={t("setup.throwers")}
  options={RULE_CHOICES.throwers.map((value) => ({
    value,
    label: t(`setup.${value}`),
    disabled: rules.teams && value !== "all",
  }))}
  value={rules.throwers}
  hint={t(rules.teams ? "setup.throwers.teams" : `setup.${rules.throwers}.about`)}
  onchange={(throwers) => onchange({ throwers })}
/>
<Toggle
  label={t("setup.transfers")}
  checked={rules.variant === "perevodnoy"}
  hint={t("setup.perevodnoy.about")}
  onchange={(on) => onchange({ variant: on ? "perevodnoy" : "podkidnoy" })}
/>
{#each SWITCHES as name (name)}
  {const fits = $derived(applies(name, rules))}
  <Toggle
    label={t(`setup.${name}`)}
    checked={fits && rules[name] === true}
    disabled={!fits}
    hint={t(`setup.${name}.${fits ? "about" : "unfit"}`)}
    onchange={(on) => onchange({ [name]: on })}
  />
{/each}
<Segmented
  label={t("setup.next_leader")}
  options={NEXT_LEADERS.map((value) => ({ value, label: t(`setup.next_leader.${value}`) }))}
  value={nextLeader}
  hint={t(`setup.next_leader.${nextLeader}.about`)}
  onchange={(rule) => (nextLeader = rule)}
/>
