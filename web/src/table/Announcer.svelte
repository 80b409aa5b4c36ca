<!-- @component The game's sounds, vibrations and announcements for screen readers. -->
<script lang="ts">
  import { untrack } from "svelte";
  import { playSound, vibrate } from "../art/sound.ts";
  import type { Board, Frame, GameEvent } from "../game/boundary.ts";
  import { t } from "../i18n/index.ts";
  import type { TableProps } from "./props.ts";
  import { announce, heldAnswer, request } from "./words.ts";

  type Props = Pick<TableProps, "stage" | "discreet"> & { frame: Frame; board: Board };

  const { stage, frame, board, discreet }: Props = $props();

  const SOUNDS: Partial<Record<GameEvent["kind"], Parameters<typeof playSound>[0]>> = {
    deal: "deal",
    draw: "card",
    attack: "card",
    beat: "beat",
    transfer: "transfer",
    show: "transfer",
    exchange: "card",
    pickup: "take",
    discard: "discard",
  };
  /** In a quick exchange the player needs no reminder that it is their turn. */
  const ATTENTION_SPAN = 4000;
  const LINES_KEPT = 8;

  let lines = $state.raw<{ text: string }[]>([]);
  let lastQuestion: string | undefined;
  let lastOwnMove = performance.now();

  function say(text: string): void {
    lines = [...lines.slice(1 - LINES_KEPT), { text }];
  }

  // A name that a block has hidden must not stay in the lines that were said before it.
  const names = $derived(frame.players.map(({ name }) => name).join());
  $effect(() => {
    void names;
    lines = [];
  });

  $effect(() => {
    const event = stage.event;
    if (!event) return;
    untrack(() => {
      const sound = SOUNDS[event.kind];
      if (sound && !document.hidden) playSound(sound);
      if (stage.pending) lastOwnMove = performance.now();
      say(announce(event, board, frame));
    });
  });

  const choices = $derived(stage.choices);
  $effect(() => {
    if (!choices) return;
    untrack(() => {
      // Each of the other throwers' passes brings the same question again.
      const question = frame.asking && `${frame.asking.seq} ${board.hand.length}`;
      if (stage.hasAnswered || (question && question === lastQuestion)) return;
      lastQuestion = question;
      say(request(choices, board));
      if (choices.forced && !discreet) return;
      if (performance.now() - lastOwnMove < ATTENTION_SPAN) return;
      playSound("turn");
      vibrate("turn");
    });
  });

  const answer = $derived(stage.hasAnswered && heldAnswer(stage.held, board));
  $effect(() => {
    if (!answer) return;
    lastOwnMove = performance.now();
    untrack(() => say(answer));
  });

  $effect(() => {
    const refusal = stage.refusal;
    if (!refusal) return;
    untrack(() => {
      playSound("refuse");
      vibrate("refuse");
      say(t(refusal.key));
    });
  });
</script>

<div class="visually-hidden" role="log" aria-live="polite" aria-label={t("table.log")}>
  {#each lines as line (line)}<p>{line.text}</p>{/each}
</div>
