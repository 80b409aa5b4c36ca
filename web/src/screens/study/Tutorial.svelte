<script lang="ts">
  import { onMount } from "svelte";
  import { t } from "../../i18n/index.ts";
  import { Tutorial } from "../../learn/tutorial.svelte.ts";
  import ResultScreen from "../../table/result/ResultScreen.svelte";
  import Table from "../../table/Table.svelte";
  import Waiting from "../../table/Waiting.svelte";
  import Failure from "../../ui/Failure.svelte";
  import { back, go } from "../../ui/router.svelte.ts";

  const tutorial = new Tutorial();
  const { stage } = tutorial;
  const { lesson, lessons, turn } = $derived(tutorial);
  const { failure } = $derived(tutorial.retrier);
  /** The last lesson plays a game to its end. */
  const ending = $derived(stage.frame?.outcome ? stage.frame : null);

  onMount(() => void tutorial.start(0));

  const focus = (button: HTMLElement) => button.focus();
</script>

{#snippet onward()}
  <button class="button primary next" onclick={() => tutorial.start(lesson + 1)} {@attach focus}>
    {t("tutorial.next")}
  </button>
{/snippet}

<main>
  <h1 class="visually-hidden">{t("tutorial.title")}</h1>
  {#if turn}
    <Table
      {stage}
      onmove={(move) => tutorial.play(move)}
      onleave={back}
      autoMove={false}
      hint={stage.choices && turn.hint}
      footer={tutorial.lessonIsOver && !ending ? onward : undefined}
    >
      {#snippet banner()}
        <p class="note">
          <b>{t("tutorial.progress", { lesson: lesson + 1, lessons })}</b>
          {t(turn.note)}
        </p>
      {/snippet}
    </Table>
    {#if ending}
      <ResultScreen frame={ending} brief>
        <p>{t("tutorial.finished")}</p>
        {#snippet actions()}
          <button class="button" onclick={() => go("", { replace: true })}>{t("app.home")}</button>
          <button class="button primary" onclick={() => go("game", { replace: true })}>
            {t("tutorial.play")}
          </button>
        {/snippet}
      </ResultScreen>
    {/if}
  {:else}
    <Waiting />
  {/if}
  <!-- Apart from the banner, which each lesson draws anew, so that every note is read out. -->
  <p class="visually-hidden" role="status">{turn && t(turn.note)}</p>
  {#if failure}
    <Failure message={t(failure.error.key, failure.error.values)} onretry={failure.retry} />
  {/if}
</main>

<style>
  main {
    position: fixed;
    inset: 0;
  }

  /* The same size for every note, so that the table does not shift under it. */
  .note {
    width: 38em;
    max-width: 100%;
    font-size: 1.05em;
  }

  @media (max-width: 600px) {
    .note {
      min-height: 4lh;
    }
  }

  b {
    display: block;
    color: var(--brass);
    font-size: 0.85em;
  }

  .next {
    width: 100%;
  }
</style>
