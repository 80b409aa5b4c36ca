<!-- @component `#/game` asks to play. It becomes `#/game/ID`, which never deals. -->
<script lang="ts">
  import { onMount, untrack } from "svelte";
  import GameReport from "../career/GameReport.svelte";
  import ReviewButton from "../coach/ReviewButton.svelte";
  import { t } from "../i18n/index.ts";
  import StandingTool from "../online/search/StandingTool.svelte";
  import { profile } from "../profile/profile.svelte.ts";
  import RankBadge from "../profile/RankBadge.svelte";
  import { rematchLabel } from "../score/words.ts";
  import ShareButton from "../sharing/ShareButton.svelte";
  import GameMenu from "../solo/GameMenu.svelte";
  import { SoloGame } from "../solo/solo.svelte.ts";
  import SoloTable from "../solo/SoloTable.svelte";
  import ResultScreen from "../table/result/ResultScreen.svelte";
  import Failure from "../ui/Failure.svelte";
  import { back, go } from "../ui/router.svelte.ts";

  const { path }: { path: string[] } = $props();

  const game = new SoloGame(untrack(() => path[0]));
  const { stage } = game;

  let showsMenu = $state(false);
  const frame = $derived(stage.current);
  const playing = $derived(!frame?.outcome && !frame?.board.out.includes(frame.seat ?? -1));

  onMount(() => {
    game.open();
    return () => game.close();
  });

  /** The game that the address has been made to name. */
  let named: string | undefined;
  $effect(() => {
    const id = game.save?.id;
    if (!id || id === path[0]) named = id;
    // Back has come to the table of the game that this one replaced, and goes on past it.
    else if (id === named && path[0]) back();
    else go(`game/${id}`, { replace: true });
  });

  function resign(): void {
    showsMenu = false;
    game.finish();
  }
</script>

<main>
  <SoloTable {game} covered={showsMenu} onleave={() => (showsMenu = true)}>
    {#snippet tools()}<StandingTool />{/snippet}
    {#snippet badge(seat)}
      {#if seat === frame?.seat}<RankBadge rank={profile.rank} />{/if}
    {/snippet}
  </SoloTable>

  {#if stage.frame?.outcome}
    <ResultScreen frame={stage.frame}>
      {#if game.report}<GameReport report={game.report} />{/if}
      {#snippet review()}
        {#if game.report}<ReviewButton game={game.report.game} />{/if}
      {/snippet}
      {#snippet actions()}
        <button class="button" onclick={() => go("", { replace: true })}>{t("app.home")}</button>
        {#if game.save}<ShareButton subject={{ record: game.save }} />{/if}
        <button class="button primary" data-testid="rematch" onclick={() => game.rematch()}>
          {rematchLabel(stage.frame?.score)}
        </button>
      {/snippet}
    </ResultScreen>
  {:else if frame && showsMenu}
    <GameMenu
      {frame}
      assisted={game.save?.assisted ?? false}
      onresign={playing ? resign : null}
      onclose={() => (showsMenu = false)}
    />
  {/if}

  {#if game.failure}
    {const cause = $derived(t(game.failure.key, game.failure.values))}
    {#if game.failure.key.startsWith("file.")}
      <Failure
        message={t("game.unreadable", { cause })}
        action={t("game.setAside")}
        onretry={() => game.setAside()}
      />
    {:else}
      <Failure message={cause} onretry={() => game.open()} />
    {/if}
  {/if}
</main>

<style>
  main {
    position: fixed;
    inset: 0;
  }
</style>
