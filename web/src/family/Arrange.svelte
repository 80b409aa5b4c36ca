<!-- @component Seats the players of a game on one device, as they sat last time, and deals. -->
<script lang="ts">
  import History from "@lucide/svelte/icons/history";
  import { onMount, untrack } from "svelte";
  import { DEFAULT_RULES, type FamilyGame } from "../game/boundary.ts";
  import { isPlayable } from "../game/rules.ts";
  import RulesForm from "../house-rules/RulesForm.svelte";
  import { t } from "../i18n/index.ts";
  import Loading from "../python/Loading.svelte";
  import { python, PythonError } from "../python/python.svelte.ts";
  import GoalChoice from "../score/GoalChoice.svelte";
  import { me } from "../solo/commands.ts";
  import { deleteFamilyGame } from "../storage/family.ts";
  import Confirm from "../ui/Confirm.svelte";
  import { notify } from "../ui/notices.svelte.ts";
  import { go } from "../ui/router.svelte.ts";
  import Screen from "../ui/Screen.svelte";
  import Toggle from "../ui/Toggle.svelte";
  import GameRow from "./GameRow.svelte";
  import { keep } from "./keeping.ts";
  import { objectionTo, placesFor, playersOf } from "./seats.ts";
  import SeatsForm from "./SeatsForm.svelte";

  /** Those on this device, the latest first. */
  const { games }: { games: FamilyGame[] } = $props();

  const last = untrack(() => games[0]);
  const rules = { ...DEFAULT_RULES, ...last?.rules };
  let table = $state.raw({
    rules: isPlayable(rules) ? rules : DEFAULT_RULES,
    next_leader: last?.family.next_leader ?? "left",
  });
  let places = $state(placesFor(last?.players ?? [me()]));
  let skip = $state(last?.family.skip ?? false);
  let goal = $state.raw(last?.score?.goal ?? null);

  let left = $derived(games);
  /** The unfinished games, and the last one for its score and its rematch. */
  const open = $derived(left.filter(({ finished }, index) => !finished || index === 0));
  let toDelete = $state.raw<FamilyGame | null>(null);
  let working = $state(false);
  let isShown = true;

  const players = $derived(playersOf(places.slice(0, table.rules.players)));
  const objection = $derived(objectionTo(players));

  onMount(() => () => (isShown = false));

  async function deal(): Promise<void> {
    working = true;
    try {
      const order = { ...table, players, skip, goal, now: Date.now() };
      const update = await python.call("family.deal", order);
      if (isShown && (await keep(update))) go(`family/${update.game.id}`);
    } catch (error) {
      if (!(error instanceof PythonError)) throw error;
      notify({ key: error.key, values: error.values });
    } finally {
      working = false;
    }
  }

  async function remove({ id }: FamilyGame): Promise<void> {
    toDelete = null;
    await deleteFamilyGame(id);
    left = left.filter((game) => game.id !== id);
  }
</script>

<Screen title={t("family.title")}>
  {#snippet tools()}
    <a class="button icon" href="#/evenings" aria-label={t("family.history")}><History /></a>
  {/snippet}
  {#each open as game (game.id)}
    <GameRow {game} resumes ondelete={game.finished ? undefined : () => (toDelete = game)} />
  {/each}
  <p class="hint">{t("family.about")}</p>
  <RulesForm bind:table count="players">
    <SeatsForm bind:places count={table.rules.players} teams={table.rules.teams} />
    <Toggle
      label={t("family.skip")}
      hint={t("family.skip.about")}
      checked={skip}
      onchange={(on) => (skip = on)}
    />
  </RulesForm>
  <GoalChoice bind:goal />
  {#snippet footer()}
    {#if working}<Loading />{/if}
    {#if objection}<p class="objection" role="alert">{objection}</p>{/if}
    <button
      class="button primary"
      data-testid="deal"
      disabled={working || objection !== null}
      onclick={deal}
    >
      {t("setup.deal")}
    </button>
  {/snippet}
</Screen>

{#if toDelete}
  <Confirm
    title={t("family.delete.title")}
    text={t("family.delete.text")}
    action={t("family.delete")}
    onconfirm={() => toDelete && remove(toDelete)}
    oncancel={() => (toDelete = null)}
  />
{/if}

<style>
  .objection {
    color: var(--bad);
    font-size: 0.875rem;
    overflow-wrap: anywhere;
  }
</style>
