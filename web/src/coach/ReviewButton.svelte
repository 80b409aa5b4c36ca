<!-- @component Opens a review over the result screen, so that the seat and the rematch can wait. -->
<script lang="ts">
  import ChartLine from "@lucide/svelte/icons/chart-line";
  import { t } from "../i18n/index.ts";
  import { recordAt } from "../profile/opened.ts";
  import { closeOnBack } from "../ui/router.svelte.ts";
  import GameReview from "./GameReview.svelte";

  const { game }: { game: string } = $props();

  let dialog: HTMLDialogElement;
  let review = $state<GameReview>();
  let isOpen = $state(false);

  closeOnBack(
    () => dialog.close(),
    () => isOpen,
  );

  function open(): void {
    dialog.showModal();
    isOpen = true;
  }

  /** Escape, and a phone's back gesture, go back one step. */
  function oncancel(event: Event): void {
    if (event.target !== dialog || !review) return;
    event.preventDefault();
    review.back();
  }
</script>

<button class="button" data-testid="review" onclick={open}>
  <ChartLine size={20} aria-hidden="true" />{t("coach.review.open")}
</button>

<dialog
  bind:this={dialog}
  data-screen
  aria-label={t("coach.review.title")}
  {oncancel}
  onclose={() => (isOpen = false)}
>
  {#if isOpen}
    <GameReview
      bind:this={review}
      find={() => recordAt(encodeURIComponent(game))}
      onclose={() => dialog.close()}
    />
  {/if}
</dialog>

<style>
  .button {
    border-color: #ecc36b80;
    color: var(--brass);
  }

  dialog {
    width: 100%;
    max-width: none;
    height: 100%;
    max-height: none;
    padding: 0;
    border: 0;
    outline: none;
    color: inherit;
  }
</style>
