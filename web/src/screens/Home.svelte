<script lang="ts">
  import BookOpen from "@lucide/svelte/icons/book-open";
  import Chart from "@lucide/svelte/icons/chart-line";
  import Download from "@lucide/svelte/icons/download";
  import GraduationCap from "@lucide/svelte/icons/graduation-cap";
  import History from "@lucide/svelte/icons/history";
  import Medal from "@lucide/svelte/icons/medal";
  import Puzzle from "@lucide/svelte/icons/puzzle";
  import Settings from "@lucide/svelte/icons/settings";
  import Sliders from "@lucide/svelte/icons/sliders-horizontal";
  import { onMount } from "svelte";
  import Felt from "../art/Felt.svelte";
  import { describeSeats } from "../cast/seats.ts";
  import type { Save, Score } from "../game/boundary.ts";
  import FamilyLink from "../home/FamilyLink.svelte";
  import Fan from "../home/Fan.svelte";
  import Tile from "../home/Tile.svelte";
  import { inLanguage, language, LANGUAGES, t } from "../i18n/index.ts";
  import ProfileBadge from "../profile/ProfileBadge.svelte";
  import DayStreak from "../puzzles/DayStreak.svelte";
  import { streaks } from "../puzzles/progress.ts";
  import Loading from "../python/Loading.svelte";
  import { python } from "../python/python.svelte.ts";
  import { describeGoal, describeProgress } from "../score/words.ts";
  import { updateSettings } from "../settings/settings.svelte.ts";
  import { gameInProgress } from "../solo/commands.ts";
  import { matchInProgress } from "../solo/score.ts";
  import { lastSetup } from "../solo/setup.ts";
  import { go } from "../ui/router.svelte.ts";
  import RulesSummary from "../ui/RulesSummary.svelte";
  import { applyUpdate, updates } from "../updates/updates.svelte.ts";
  import OnlineButton from "./parts/OnlineButton.svelte";
  import Offers from "./parts/Offers.svelte";

  const setup = lastSetup();
  const nextLanguage = $derived(
    LANGUAGES[(LANGUAGES.indexOf(language()) + 1) % LANGUAGES.length] ?? language(),
  );
  let saved = $state.raw<Save | null>(null);
  /** The score of a match that waits for its next game. */
  let match = $state.raw<Score | null>();

  onMount(async () => {
    saved = await gameInProgress();
    match = (await matchInProgress())?.score;
  });
</script>

<main>
  <div class="felt"><Felt /></div>
  <header>
    <ProfileBadge />
    <button
      class="button icon"
      lang={nextLanguage}
      aria-label={inLanguage(nextLanguage, "language.switch")}
      onclick={() => updateSettings({ language: nextLanguage })}
    >
      {nextLanguage.toUpperCase()}
    </button>
    <a class="button icon" href="#/settings" data-testid="settings" aria-label={t("home.settings")}>
      <Settings />
    </a>
  </header>

  <div class="title">
    <div class="fan"><Fan /></div>
    <h1>{t("app.name")}</h1>
  </div>

  <nav>
    <button class="button primary play" data-testid="play" onclick={() => go("game")}>
      <strong>{t(saved ? "home.continue" : match ? "score.continue" : "home.play")}</strong>
      <span>
        {#if saved}
          {t("home.saved")}
        {:else if match}
          {t("score.match")}: {describeProgress(match, true)}
        {:else}
          <RulesSummary rules={setup.rules} brief /> · {describeSeats(setup)}
          {#if setup.goal}· {describeGoal(setup.goal)}{/if}
        {/if}
      </span>
    </button>
    <div class="pair">
      <a class="button" href="#/setup" data-testid="setup">
        <Sliders size={20} />{t("game.newGame")}
      </a>
      <OnlineButton />
    </div>
    <FamilyLink />
    <div class="tiles">
      <Tile screen="puzzles" icon={Puzzle}>
        {#if streaks().current > 0}<DayStreak />{/if}
      </Tile>
      <Tile screen="career" icon={Medal} />
      <Tile screen="stats" icon={Chart} />
      <Tile screen="history" icon={History} />
      <Tile screen="learn" icon={GraduationCap} />
      <Tile screen="rules" icon={BookOpen} />
    </div>
  </nav>

  <footer>
    {#if updates.waiting}
      <button class="button" onclick={applyUpdate}><Download size={18} />{t("home.update")}</button>
    {:else if python.status === "starting" && !updates.offlineReady}
      <Loading />
    {:else if updates.offlineReady}
      <p data-testid="offline-ready">{t("home.offlineReady")}</p>
    {/if}
  </footer>
</main>
<Offers />

<style>
  main {
    position: relative;
    display: grid;
    grid-template: "header" auto "title" minmax(130px, 1fr) "nav" auto "footer" auto / minmax(
        0,
        1fr
      );
    gap: 10px;
    height: 100dvh;
    padding: max(12px, env(safe-area-inset-top)) max(16px, env(safe-area-inset-right))
      max(4px, env(safe-area-inset-bottom)) max(16px, env(safe-area-inset-left));
    isolation: isolate;
  }

  .felt {
    position: fixed;
    z-index: -1;
    inset: 0;
  }

  header {
    display: flex;
    grid-area: header;
    gap: 8px;
    align-items: center;
  }

  header > :global(:first-child) {
    margin-right: auto;
  }

  header .button,
  .pair .button {
    background: #0a1f18b3;
  }

  .title {
    display: grid;
    grid-area: title;
    grid-template-rows: minmax(0, min(210px, 50vw)) auto;
    align-content: center;
    min-height: 0;
    text-align: center;
  }

  h1 {
    font-size: clamp(2.25rem, 8dvh, 4.75rem);
    font-weight: 800;
    letter-spacing: 0.01em;
    text-shadow: 0 3px 14px #0008;
  }

  nav {
    display: grid;
    grid-area: nav;
    gap: 8px;
    width: min(100%, 420px);
    margin-inline: auto;
  }

  .play {
    flex-direction: column;
    gap: 0;
    min-height: 70px;
    padding-inline: 8px;
    box-shadow:
      inset 0 -3px 0 #0000002b,
      var(--shadow);
  }

  .play strong {
    font: 700 1.6rem/1.2 var(--font-display);
  }

  .play span {
    font-size: 0.8125rem;
    font-weight: 500;
  }

  .pair,
  .tiles {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 8px;
  }

  .pair .button {
    min-height: 52px;
    padding-inline: 8px;
  }

  .tiles {
    grid-template-columns: repeat(3, 1fr);
  }

  footer {
    display: grid;
    grid-area: footer;
    place-items: center;
    min-height: 36px;
    font-size: 0.8125rem;
  }

  @media (min-aspect-ratio: 5/4) {
    main {
      grid-template:
        "header header header header" auto ". title nav ." minmax(0, 1fr) ". title footer ." auto /
        1fr minmax(0, 560px) minmax(330px, 420px) 1fr;
      gap: 4px 16px;
    }

    .title {
      grid-template-rows: minmax(0, min(300px, 24vw)) auto;
      padding-bottom: 4dvh;
    }

    nav {
      align-self: center;
    }
  }

  @media (max-height: 440px) {
    .play {
      min-height: 60px;
    }

    .pair .button {
      min-height: 48px;
    }

    footer {
      min-height: 20px;
    }
  }
</style>
