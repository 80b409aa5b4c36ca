<!-- @component A game's rules in one line: its kind and size, then whatever is not as usual. -->
<script lang="ts">
  import { DEFAULT_RULES, type Rules } from "../game/boundary.ts";
  import { houseRules } from "../game/rules.ts";
  import { t } from "../i18n/index.ts";

  const { rules, brief = false }: { rules: Rules; brief?: boolean } = $props();

  const parts = $derived([
    t(`setup.${rules.variant}`),
    t(rules.teams ? "setup.sides" : "setup.size", { count: rules.players / (rules.teams ? 2 : 1) }),
    ...(brief && rules.deck === DEFAULT_RULES.deck ? [] : [t("setup.cards", { deck: rules.deck })]),
    ...(brief
      ? []
      : houseRules(rules).map((name) =>
          t(`setup.${name}.changed`, { value: String(rules[name]) }),
        )),
  ]);
</script>

{parts.join(" · ")}
