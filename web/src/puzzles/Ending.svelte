<!-- @component What a puzzle that has been won brings, and the way on. -->
<script lang="ts">
  import Star from "@lucide/svelte/icons/star";
  import BoardButton from "../board/BoardButton.svelte";
  import type { Frame } from "../game/boundary.ts";
  import { t } from "../i18n/index.ts";
  import ShareButton from "../sharing/ShareButton.svelte";
  import ResultScreen from "../table/result/ResultScreen.svelte";
  import { back } from "../ui/router.svelte.ts";
  import { markOf, streaks } from "./progress.ts";
  import Week from "./Week.svelte";

  interface Props {
    id: string;
    isDaily: boolean;
    frame: Frame;
    onnext: () => void;
    onanalyse: () => void;
  }

  const { id, isDaily, frame, onnext, onanalyse }: Props = $props();
  const flawless = $derived(markOf(id) === "flawless");
</script>

<ResultScreen {frame} brief>
  <p class="solved" data-testid="solved">
    {#if flawless}<Star size={20} fill="currentColor" aria-hidden="true" />{/if}
    {t(flawless ? "puzzles.flawless" : "puzzles.solved")}
  </p>
  {#if isDaily}
    <p>{t("puzzles.streak", { count: streaks().current })}</p>
    <Week />
  {/if}
  {#snippet actions()}
    <button class="button" onclick={back}>{t("app.back")}</button>
    <BoardButton class="button icon" onclick={onanalyse} />
    <ShareButton subject={{ puzzle: id }} />
    <button class="button primary" onclick={onnext}>{t("puzzles.next")}</button>
  {/snippet}
</ResultScreen>

<style>
  p {
    display: flex;
    gap: 6px;
    align-items: center;
    justify-content: center;
  }

  .solved {
    color: var(--brass);
    font: 650 1.15rem var(--font-display);
  }
</style>
