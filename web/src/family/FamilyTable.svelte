<!-- @component A game on one device: the curtain or else the table, and then the result. -->
<script lang="ts">
  import EyeOff from "@lucide/svelte/icons/eye-off";
  import FastForward from "@lucide/svelte/icons/fast-forward";
  import { flushSync, onMount, untrack, type Snippet } from "svelte";
  import Remark from "../cast/Remark.svelte";
  import { t } from "../i18n/index.ts";
  import { rematchLabel } from "../score/words.ts";
  import ResultScreen from "../table/result/ResultScreen.svelte";
  import Table from "../table/Table.svelte";
  import Waiting from "../table/Waiting.svelte";
  import { nameOf } from "../table/words.ts";
  import Failure from "../ui/Failure.svelte";
  import { changing } from "../ui/presses.ts";
  import { go, rename } from "../ui/router.svelte.ts";
  import { stayAwake } from "../ui/wakeLock.ts";
  import Curtain from "./Curtain.svelte";
  import FamilyMenu from "./FamilyMenu.svelte";
  import { FamilyHost } from "./host.svelte.ts";

  /** `reviewOf` draws the way to the review of the finished game with an id. */
  const { id, reviewOf }: { id: string; reviewOf: Snippet<[string]> } = $props();

  let named = untrack(() => id);
  const host = new FamilyHost(named);
  const { stage, game, holder, curtain } = $derived(host);
  const frame = $derived(stage.current);
  const ended = $derived(holder === null && stage.frame?.outcome ? stage.frame : null);
  const onlyBots = $derived(
    frame?.players.every(
      ({ bot }, seat) =>
        bot || stage.board?.out.includes(seat) || game?.resigned.some(([gone]) => gone === seat),
    ),
  );
  const mayPass = $derived(stage.choices?.action === "done");

  let showsMenu = $state(false);

  onMount(() => {
    host.open();
    return () => host.close();
  });
  // A device that locks itself on the way round would need its owner to open it.
  $effect(() => (ended ? undefined : stayAwake()));
  $effect(() => {
    if (game && game.id !== named) rename(`family/${(named = game.id)}`);
  });

  /** A phone takes its picture for the list of apps at once, so the hand cannot wait for a tick. */
  function conceal(): void {
    host.conceal();
    flushSync();
  }

  function resign(): void {
    showsMenu = false;
    host.resign();
  }
</script>

<svelte:window onblur={conceal} onpagehide={conceal} />
<svelte:document onvisibilitychange={() => document.hidden && conceal()} />

<main>
  {#if curtain}
    {#key curtain}
      <Curtain {curtain} onlift={() => host.lift()} onmenu={() => (showsMenu = true)} />
    {/key}
  {:else if frame}
    <!-- A move that made itself would tell the room that there was no other. -->
    <Table
      {stage}
      autoMove={false}
      discreet
      onmove={(move) => host.play(move)}
      onleave={() => (showsMenu = true)}
    >
      {#snippet bubble(seat)}<Remark {stage} {seat} />{/snippet}
      {#snippet tools()}
        {#if holder !== null}
          <button aria-label={t("family.hide")} title={t("family.hide")} onclick={conceal}>
            <EyeOff size={22} />
          </button>
        {/if}
      {/snippet}
      {#snippet aside()}
        {#if onlyBots && !frame.outcome}
          <button class="button" onclick={() => host.finish()} {@attach changing()}>
            <FastForward size={18} />{t("game.skip")}
          </button>
        {:else if holder !== null && frame.players.length > 2}
          <button
            class="button rest"
            data-testid="pass-bout"
            aria-disabled={!mayPass}
            title={t("online.passBout.about")}
            onclick={() => host.passBout()}
          >
            {t("online.passBout")}
          </button>
        {/if}
      {/snippet}
    </Table>
  {:else}
    <Waiting />
  {/if}

  {#if ended}
    <ResultScreen frame={ended} brief>
      {#snippet review()}{@render reviewOf(ended.game)}{/snippet}
      {#snippet actions()}
        <button class="button" onclick={() => go("", { replace: true })}>{t("app.home")}</button>
        <button class="button primary" data-testid="rematch" onclick={() => host.rematch()}>
          {rematchLabel(ended.score)}
        </button>
      {/snippet}
    </ResultScreen>
  {:else if game && showsMenu}
    <FamilyMenu
      {game}
      score={(curtain?.frame ?? frame)?.score}
      resigner={frame && holder !== null && stage.choices ? nameOf(holder, frame) : null}
      onresign={resign}
      onclose={() => (showsMenu = false)}
    />
  {/if}

  {#if host.failure}
    <Failure message={t(host.failure.key, host.failure.values)} onretry={() => host.open()} />
  {/if}
</main>

<style>
  main {
    position: fixed;
    inset: 0;
  }

  .rest {
    flex: none;
    min-width: 6.2em;
    padding: 0 0.4em;
    border-radius: 1.2em;
    background: var(--plate);
    font-size: 0.8em;
    line-height: 1.15;
    white-space: pre-line;
  }

  .rest[aria-disabled="true"] {
    color: #f7f1e380;
    cursor: default;
  }
</style>
