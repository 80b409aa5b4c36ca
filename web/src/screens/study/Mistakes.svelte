<!-- @component `#/mistakes` sets, one by one, those of the player's own errors that are due. -->
<script lang="ts">
  import Backlog from "../../coach/Backlog.svelte";
  import Due from "../../coach/mistakes/Due.svelte";
  import OldError from "../../coach/mistakes/OldError.svelte";
  import type { Mistake } from "../../coach/mistakes/schedule.ts";
  import { todaysSchedule } from "../../coach/mistakes/tries.ts";
  import { Notebook } from "../../coach/notebook.svelte.ts";
  import { t } from "../../i18n/index.ts";
  import { findGame, profile } from "../../profile/profile.svelte.ts";
  import Screen from "../../ui/Screen.svelte";

  const notebook = new Notebook();

  /** What has been set in this visit, or could not be. Storage may not have heard of it yet. */
  let passed = $state.raw<Mistake[]>([]);
  let open = $state.raw<{ mistake: Mistake; record: object } | null>(null);
  let isFetching = $state(false);

  const next = $derived(
    todaysSchedule(notebook.games).due.find(
      ({ game, index }) => !passed.some((each) => each.game === game && each.index === index),
    ),
  );

  async function set(mistake: Mistake): Promise<void> {
    [passed, isFetching] = [[...passed, mistake], true];
    const record: { id: string; moves?: unknown[] } | undefined = await findGame(mistake.game);
    open = record?.moves?.[mistake.index] ? { mistake, record } : null;
    isFetching = false;
  }

  $effect(() => {
    if (next && profile.loaded && notebook.loaded && !open && !isFetching) void set(next);
  });
</script>

{#if open}
  {#key open}<OldError {...open} onnext={() => (open = null)} />{/key}
{/if}
<!-- It stays, so that the reviews go on while a puzzle is being solved. -->
<div hidden={open !== null || isFetching}>
  <Screen title={t("mistakes.title")}>
    <Due {notebook}><Backlog {notebook} /></Due>
    <a class="button" href="#/progress">{t("progress.title")}</a>
  </Screen>
</div>
