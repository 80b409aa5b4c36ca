<!-- @component A game's rules in one line: its kind and size, then whatever is not as usual. -->
<script lang="ts">
  import { DEFAULT_RULES, type Rules } from "../game/boundary.ts";
  import { t } from "../i18n/index.ts";

  const { rules, brief = false }: { rules: Rules; brief?: boolean } = $props();

  const HOUSE_RULES = [
    "throwers",
    "limit_six",
    "first_discard_five",
    "throw_after_take",
    "multi_card",
    "first_bout_transfer",
  ] as const;

  const unusual = $derived(
    HOUSE_RULES.filter((name) => rules[name] !== DEFAULT_RULES[name]).filter(
      (name) => name !== "first_bout_transfer" || rules.variant === "perevodnoy",
    ),
  );
  const parts = $derived([
    t(`setup.${rules.variant}`),
    t(rules.teams ? "setup.sides" : "setup.size", { count: rules.players / (rules.teams ? 2 : 1) }),
    ...(brief && rules.deck === DEFAULT_RULES.deck ? [] : [t("setup.cards", { deck: rules.deck })]),
    ...(brief ? [] : unusual.map((name) => t(`setup.${name}.changed`))),
  ]);
</script>

{parts.join(" · ")}
