<script lang="ts" module>
  import type { PuzzleCatalogue, PuzzleGrade, Variant } from "../../game/boundary.ts";
  import { lastSetup } from "../../solo/setup.ts";

  /** The list looks the same on coming back from a puzzle. */
  const view = $state<{ variant: Variant; open: PuzzleGrade | null }>({
    variant: lastSetup().rules.variant,
    open: null,
  });
</script>

<script lang="ts">
  import { t } from "../../i18n/index.ts";
  import Daily from "../../puzzles/Daily.svelte";
  import { dateOf } from "../../puzzles/days.ts";
  import Shelf from "../../puzzles/Shelf.svelte";
  import { today } from "../../puzzles/today.ts";
  import Loading from "../../python/Loading.svelte";
  import { python, type PythonError } from "../../python/python.svelte.ts";
  import Failure from "../../ui/Failure.svelte";
  import Screen from "../../ui/Screen.svelte";
  import Segmented from "../../ui/Segmented.svelte";

  const VARIANTS = ["podkidnoy", "perevodnoy"] as const;

  const date = $derived(dateOf(today()));
  let catalogue = $state.raw(new Promise<PuzzleCatalogue>(() => {}));

  function load(today: string): void {
    catalogue = python.call("puzzles.catalogue", { today });
  }

  $effect.pre(() => load(date));
</script>

<Screen title={t("puzzles.title")} wide>
  {#await catalogue}
    <Loading />
  {:then { daily, shelves }}
    <div class="columns">
      <div class="column">
        <Daily puzzle={daily} />
        <p class="hint about">{t("puzzles.about")}</p>
      </div>
      <div class="column">
        <Segmented
          label={t("setup.variant")}
          options={VARIANTS.map((value) => ({ value, label: t(`setup.${value}`) }))}
          value={view.variant}
          onchange={(variant) => (view.variant = variant)}
        />
        {#each shelves.filter(({ variant }) => variant === view.variant) as shelf (shelf.grade)}
          {const open = $derived(view.open === shelf.grade)}
          <Shelf {shelf} {open} ontoggle={() => (view.open = open ? null : shelf.grade)} />
        {/each}
      </div>
    </div>
  {:catch error}
    {const { key, values } = $derived(error as PythonError)}
    <Failure message={t(key, values)} onretry={() => load(date)} />
  {/await}
</Screen>

<style>
  .columns,
  .column {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 12px;
    align-content: start;
  }

  .about {
    padding-inline: 4px;
  }

  @media (min-width: 720px) {
    .columns {
      grid-template-columns: minmax(0, 2fr) minmax(0, 3fr);
      gap: 20px;
    }
  }
</style>
