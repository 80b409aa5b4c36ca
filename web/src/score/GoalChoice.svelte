<!-- @component Whether the table plays a match, and what ends it. -->
<script lang="ts">
  import type { Goal } from "../game/boundary.ts";
  import { t } from "../i18n/index.ts";
  import Fold from "../ui/Fold.svelte";
  import Segmented from "../ui/Segmented.svelte";
  import { describeGoal } from "./words.ts";

  let { goal = $bindable() }: { goal: Goal | null } = $props();

  const KINDS = ["none", "games", "losses"] as const;
  const COUNTS = { games: [2, 3, 5, 7, 10, 20], losses: [2, 3, 4, 5, 7, 10] };
  const USUAL = { games: 5, losses: 3 };
</script>

<Fold title={t("score.match")} hint={describeGoal(goal)} testid="match">
  <Segmented
    label={t("score.kind")}
    options={KINDS.map((value) => ({ value, label: t(`score.kind.${value}`) }))}
    value={goal?.kind ?? "none"}
    hint={goal ? undefined : t("score.about.none")}
    onchange={(kind) => (goal = kind === "none" ? null : { kind, count: USUAL[kind] })}
  />
  {#if goal}
    {const { kind, count } = $derived(goal)}
    <Segmented
      label={t(`score.count.${kind}`)}
      options={COUNTS[kind].map((value) => ({ value, label: String(value) }))}
      value={count}
      hint={t(`score.about.${kind}`, { count })}
      onchange={(next) => (goal = { kind, count: next })}
    />
  {/if}
</Fold>
