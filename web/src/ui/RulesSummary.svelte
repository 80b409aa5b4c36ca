<!-- @component A game's rules in one line: its kind and size, then whatever is not as usual. -->
<script lang="ts">
  import { DEFAULT_RULES, type NextLeader, type Rules } from "../game/boundary.ts";
  import { houseRules } from "../game/rules.ts";
  import { t } from "../i18n/index.ts";

  interface Props {
    rules: Rules;
    nextLeader?: NextLeader;
    /** Of several house rules, say only that there are some. */
    brief?: boolean;
    /** Where there are many tables, whose size must not be taken for the number of players. */
    tables?: boolean;
    /** Where the players are shown beside it, and need no counting. */
    uncounted?: boolean;
  }

  const {
    rules,
    nextLeader = "left",
    brief = false,
    tables = false,
    uncounted = false,
  }: Props = $props();

  /** The classic game is named after its throwing in, so without that it has another name. */
  const isSimple = $derived(rules.variant === "podkidnoy" && rules.throwers === "nobody");
  const unusual = $derived([
    ...houseRules(rules)
      .filter((name) => !(isSimple && name === "throwers"))
      .map((name) => t(`setup.${name}.changed`, { value: String(rules[name]) })),
    ...(nextLeader === "left" ? [] : [t(`setup.next_leader.${nextLeader}.changed`)]),
  ]);
  const size = $derived(tables ? "tournament.tableSize" : "setup.size");
  const parts = $derived([
    t(`setup.${isSimple ? "simple" : rules.variant}`),
    ...(rules.teams ? [t("setup.sides", { count: rules.players / 2 })] : []),
    ...(rules.teams || uncounted ? [] : [t(size, { count: rules.players })]),
    ...(brief && rules.deck === DEFAULT_RULES.deck ? [] : [t("setup.cards", { deck: rules.deck })]),
    ...(brief && unusual.length > 1 ? [t("setup.houseRules.changed")] : unusual),
  ]);
</script>

{parts.join(" · ")}
