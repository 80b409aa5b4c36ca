<!-- @component A replay's slider and buttons, and the keys that do the same. -->
<script lang="ts">
  import ChartLine from "@lucide/svelte/icons/chart-line";
  import ChevronLeft from "@lucide/svelte/icons/chevron-left";
  import ChevronRight from "@lucide/svelte/icons/chevron-right";
  import Pause from "@lucide/svelte/icons/pause";
  import Play from "@lucide/svelte/icons/play";
  import SkipBack from "@lucide/svelte/icons/skip-back";
  import SkipForward from "@lucide/svelte/icons/skip-forward";
  import { t } from "../i18n/index.ts";
  import type { Playback } from "../table/stage/playback.svelte.ts";

  const { playback, review }: { playback: Playback; review: string } = $props();

  const { index, last, playing } = $derived(playback);
  const buttons = $derived([
    { name: "start", key: "Home", Icon: SkipBack, run: () => playback.jump(0) },
    { name: "back", key: "ArrowLeft", Icon: ChevronLeft, run: () => playback.jump(index - 1) },
    playing
      ? { name: "pause", key: " ", Icon: Pause, run: () => playback.pause() }
      : { name: "play", key: " ", Icon: Play, run: () => playback.play() },
    { name: "forward", key: "ArrowRight", Icon: ChevronRight, run: () => playback.forward() },
    { name: "end", key: "End", Icon: SkipForward, run: () => playback.jump(last) },
  ]);

  function onkeydown(event: KeyboardEvent): void {
    const button = buttons.find(({ key }) => key === event.key);
    const pressesSomething = event.key === " " && event.target instanceof HTMLButtonElement;
    if (!button || pressesSomething || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    void button.run();
  }
</script>

<svelte:window {onkeydown} />

<div class="controls">
  <div class="slider">
    <input
      type="range"
      max={last}
      value={index}
      aria-label={t("history.replay.position")}
      aria-valuetext={t("history.replay.at", { move: index, moves: last })}
      oninput={({ currentTarget }) => playback.jump(currentTarget.valueAsNumber)}
    />
    <span aria-hidden="true" data-testid="replay-position">{index} / {last}</span>
    <a href={review}><ChartLine size={18} aria-hidden="true" />{t("coach.review")}</a>
  </div>
  <div class="buttons">
    {#each buttons as { name, key, Icon, run } (key)}
      <button
        class={["button", { primary: key === " " }]}
        aria-label={t(`history.replay.${name}`)}
        onclick={run}
      >
        <Icon aria-hidden="true" />
      </button>
    {/each}
  </div>
</div>

<style>
  .controls {
    padding: 0 6px 6px;
    border-radius: 18px;
    background: var(--plate);
  }

  .slider {
    display: flex;
    gap: 8px;
    align-items: center;
    padding-inline: 6px;
    font-size: 0.8125rem;
    font-variant-numeric: tabular-nums;
  }

  .slider span {
    min-width: 4.2em;
    text-align: right;
  }

  a {
    display: flex;
    gap: 4px;
    align-items: center;
    height: 44px;
    padding-inline: 6px 2px;
    font-size: 0.875rem;
    font-weight: 600;
    text-decoration: none;
  }

  input {
    flex: 1;
    min-width: 0;
    height: 36px;
    margin: 0;
    accent-color: var(--brass);
  }

  .buttons {
    display: grid;
    grid-template-columns: 1fr 1.2fr 1.4fr 1.2fr 1fr;
    gap: 6px;
  }

  .button {
    padding: 0;
  }
</style>
