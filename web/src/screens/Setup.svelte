<script lang="ts">
  import { onMount, untrack } from "svelte";
  import Opponents from "../cast/Opponents.svelte";
  import { challenging } from "../cast/seats.ts";
  import type { Save } from "../game/boundary.ts";
  import RulesForm from "../house-rules/RulesForm.svelte";
  import { t } from "../i18n/index.ts";
  import Loading from "../python/Loading.svelte";
  import { PythonError } from "../python/python.svelte.ts";
  import GoalChoice from "../score/GoalChoice.svelte";
  import { abandon, wouldLose } from "../solo/commands.ts";
  import { loadSave } from "../solo/saved.ts";
  import { lastSetup, rememberSetup } from "../solo/setup.ts";
  import Confirm from "../ui/Confirm.svelte";
  import { notify } from "../ui/notices.svelte.ts";
  import { go } from "../ui/router.svelte.ts";
  import Screen from "../ui/Screen.svelte";

  const { path }: { path: string[] } = $props();

  const last = challenging(
    lastSetup(),
    untrack(() => path[0]),
  );
  let table = $state.raw({ rules: last.rules, next_leader: last.next_leader ?? "left" });
  let level = $state(last.level);
  let seats = $state.raw(last.seats ?? []);
  let goal = $state.raw(last.goal ?? null);
  let toAbandon = $state.raw<Save | null>(null);
  let working = $state(false);
  let open = true;

  onMount(() => () => (open = false));

  async function deal(confirmed?: Save): Promise<void> {
    toAbandon = null;
    working = true;
    try {
      const save = await loadSave();
      if (save && save.id !== confirmed?.id && (await wouldLose(save))) {
        toAbandon = save;
        return;
      }
      if (save) await abandon(save);
      rememberSetup({ ...table, level, seats, goal });
      if (open) go("game", { replace: true });
    } catch (error) {
      if (!(error instanceof PythonError)) throw error;
      // The table offers a way past a saved game that cannot be opened.
      if (error.key.startsWith("file.")) go("game", { replace: true });
      else notify({ key: error.key, values: error.values });
    } finally {
      working = false;
    }
  }
</script>

<Screen title={t("game.newGame")}>
  <RulesForm bind:table>
    <Opponents rules={table.rules} bind:level bind:seats />
  </RulesForm>
  <GoalChoice bind:goal />
  {#snippet footer()}
    {#if working}<Loading />{/if}
    <button class="button primary" data-testid="deal" disabled={working} onclick={() => deal()}>
      {t("setup.deal")}
    </button>
  {/snippet}
</Screen>

{#if toAbandon}
  <Confirm
    title={t("game.abandon.title")}
    text={t("game.abandon.text")}
    action={t("game.abandon")}
    onconfirm={() => deal(toAbandon ?? undefined)}
    oncancel={() => (toAbandon = null)}
  />
{/if}
