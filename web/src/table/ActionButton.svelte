<!-- @component The one button: take, say "done", or lay the selected cards. -->
<script lang="ts">
  import Check from "@lucide/svelte/icons/check";
  import { untrack } from "svelte";
  import type { Choices } from "../game/boundary.ts";
  import { t } from "../i18n/index.ts";
  import { changing } from "../ui/presses.ts";
  import { useScene } from "./context.ts";
  import { isForTable } from "./input/keyboard.ts";
  import { AUTO_PAUSE, tempo } from "./stage/pace.ts";
  import { doneWord } from "./words.ts";

  const { autoMove, autoDelay }: { autoMove: boolean; autoDelay?: () => number } = $props();
  const scene = useScene();
  const { stage, picker } = scene;

  const KEYS = { take: "T", done: "D", lay: "P" };

  const choices = $derived(stage.choices);
  const seat = $derived(scene.near);
  /** Off turn it already shows what it will mean, so it has usually settled in time. */
  const meaning = $derived.by(() => {
    if (picker.selected.length > 0) return "lay";
    return choices?.action ?? (seat === scene.board.defender ? "take" : "done");
  });

  let settled = $state(false);
  let countdown = $state(0);
  /** How often it has acted. The next bout's "Take" is not this one's. */
  let round = $state(0);
  /** A refused auto-move is not tried again. */
  let autoMoved: Choices | null = null;

  /** "Done" has been said, and waits for its turn. */
  const held = $derived(meaning === "done" && (stage.held.done || picker.doneEarly));
  const acts = $derived(
    settled && (meaning === "lay" || Boolean(choices?.action) || picker.mayFinishEarly),
  );
  const label = $derived.by(() => {
    if (meaning === "done") return doneWord(seat, scene.board, scene.frame.rules.teams);
    if (meaning === "take") {
      return t("table.take", { count: scene.board.table.flat().filter(Boolean).length });
    }
    return t(`table.lay.${choices?.several?.kind ?? "attack"}`, { count: picker.selected.length });
  });

  $effect(() => {
    const action = autoMove && choices?.forced && choices !== autoMoved && choices.action;
    if (!action) return;
    const delay = untrack(() => autoDelay?.() ?? AUTO_PAUSE[action] * tempo());
    const timer = setTimeout(() => {
      autoMoved = choices;
      play(action);
    }, delay);
    countdown = delay;
    return () => {
      countdown = 0;
      clearTimeout(timer);
    };
  });

  function play(action: "take" | "done"): void {
    round += 1;
    picker.play(action);
  }

  function press(): void {
    if (!acts) return;
    if (meaning === "lay") picker.layTogether(picker.selected);
    else if (choices) play(meaning);
    else picker.finishEarly();
  }

  function onkeydown(event: KeyboardEvent): void {
    if (!isForTable(event) || event.repeat) return;
    if (event.code === `Key${KEYS[meaning]}`) press();
  }
</script>

<svelte:window {onkeydown} />

<!-- Not `disabled`, which would throw the keyboard's focus off the button after every press. -->
<button
  class={["button", "action", meaning, { primary: acts && !held, held }]}
  data-action={meaning}
  data-testid={held ? "held-done" : acts ? meaning : undefined}
  data-hint={scene.hint === meaning ? "" : undefined}
  aria-disabled={!acts}
  aria-pressed={held || undefined}
  aria-keyshortcuts={KEYS[meaning]}
  onclick={press}
  {@attach changing({
    meaning: `${meaning} ${round} ${held}`,
    expected: meaning === "lay",
    onsettle: (is) => (settled = is),
  })}
>
  {#if countdown}<span class="countdown" style:animation-duration="{countdown}ms"></span>{/if}
  <span class="label">
    {#if held}<Check size="1em" strokeWidth={3} aria-hidden="true" />{/if}{label}
  </span>
</button>

<style>
  .action {
    position: relative;
    /* Room is always left for the host's control, so its coming and going moves nothing. */
    flex: 0 1 calc(100% - 3.5em);
    min-width: 0;
    height: 3.25em;
    max-height: 3.25em;
    padding: 0 0.4em;
    overflow: hidden;
    border-radius: 1em;
    container-type: inline-size;
  }

  .action[aria-disabled="true"] {
    background: #0003;
    color: #f7f1e380;
    cursor: default;
  }

  .action.held {
    background: var(--paper);
    color: var(--on-brass);
  }

  .action.primary.take {
    background: var(--attack);
  }

  .action[data-hint] {
    box-shadow: var(--hint-glow);
  }

  .label {
    position: relative;
    display: flex;
    gap: 0.3em;
    align-items: center;
    font-size: min(1.12em, 18cqi);
    line-height: 1.1;
    font-weight: 700;
  }

  .countdown {
    position: absolute;
    inset: 0;
    background: #fff6;
    transform-origin: left;
    animation-timing-function: linear;
    opacity: 0;
  }

  :global([data-animations="full"]) .countdown {
    animation-name: fill;
    opacity: 1;
  }

  @keyframes fill {
    from {
      scale: 0 1;
    }
  }
</style>
