<!-- @component What to search for in a quick match, and the button that begins. -->
<script lang="ts">
  import Zap from "@lucide/svelte/icons/zap";
  import { RULE_CHOICES, type Wish } from "../../game/boundary.ts";
  import { t } from "../../i18n/index.ts";
  import { go } from "../../ui/router.svelte.ts";
  import Segmented from "../../ui/Segmented.svelte";
  import Toggle from "../../ui/Toggle.svelte";
  import OpenSearches from "../common/OpenSearches.svelte";
  import { describeSearch } from "../common/searchWords.ts";
  import { memory, type Search } from "../connection/memory.ts";
  import { searchFor, standing } from "../connection/search.svelte.ts";
  import { addressOf } from "../session/destination.ts";

  const { wishes }: { wishes: Wish[] | undefined } = $props();

  /** Seven would need another deck than the usual one. */
  const SIZES = [2, 3, 4, 5, 6];

  let quick = $state.raw(memory.read().quick);
  const { any = false, teams = false, fast = false } = $derived(quick);

  const addressFor = (search: Search): string => addressOf({ type: "quick", ...search, fast });

  function choose(changes: Partial<typeof quick>): void {
    quick = { ...quick, ...changes };
    memory.update({ quick });
  }
</script>

<section class="panel">
  <h2>{t("online.quick.title")}</h2>
  <Segmented
    label={t("setup.variant")}
    options={[
      ...RULE_CHOICES.variant.map((value) => ({ value, label: t(`setup.${value}`) })),
      { value: "any" as const, label: t("online.quick.any") },
    ]}
    value={any ? "any" : quick.variant}
    hint={any ? t("online.quick.any.about") : undefined}
    onchange={(variant) => choose(variant === "any" ? { any: true } : { any: false, variant })}
  />
  {#if !any}
    <Segmented
      label={t("setup.players")}
      options={[
        ...SIZES.map((value) => ({ value, label: String(value) })),
        { value: "teams" as const, label: t("online.quick.teams") },
      ]}
      value={teams ? "teams" : quick.players}
      hint={t(teams ? "online.quick.teams.about" : "online.quick.rated")}
      onchange={(size) => choose({ teams: size === "teams", players: size === "teams" ? 4 : size })}
    />
  {/if}
  <Toggle
    label={t("online.quick.fast")}
    hint={t("online.quick.fast.about")}
    checked={fast}
    onchange={(on) => choose({ fast: on })}
  />
  <a class="button primary" href="#/{addressFor(any ? {} : searchFor(quick))}" data-testid="quick">
    <Zap size={20} />{t("online.quick.find")}
  </a>
  {#if standing.search}
    <p class="hint">{t("online.standing.title")}: {describeSearch(standing.search)}</p>
    <button class="button" onclick={standing.stop}>{t("online.quick.stop")}</button>
  {/if}
  <OpenSearches {wishes} onchoose={(wish) => go(addressFor(searchFor(wish)))} />
</section>
