<!-- @component An online game: solo play's table, with clocks, presence and talk. -->
<script lang="ts">
  import Remark from "../../cast/Remark.svelte";
  import Eye from "@lucide/svelte/icons/eye";
  import MessageCircle from "@lucide/svelte/icons/message-circle";
  import { onMount } from "svelte";
  import { playSound, vibrate } from "../../art/sound.ts";
  import type { Frame, Seat } from "../../game/boundary.ts";
  import { t } from "../../i18n/index.ts";
  import { python } from "../../python/python.svelte.ts";
  import Table from "../../table/Table.svelte";
  import Bubble from "../session/Bubble.svelte";
  import type { AtTable } from "../session/props.ts";
  import SayDialog from "../session/SayDialog.svelte";
  import Badge from "./Badge.svelte";
  import Banner from "./Banner.svelte";
  import { readClock } from "./clock.ts";
  import Ending from "./Ending.svelte";
  import FaceOverlay from "./FaceOverlay.svelte";
  import Menu from "./Menu.svelte";
  import PassBout from "./PassBout.svelte";
  import PlayerDialog from "./PlayerDialog.svelte";
  import Rivals from "./Rivals.svelte";
  import type { GameSnippets } from "./snippets.ts";
  import Transcript from "./Transcript.svelte";

  interface Props extends AtTable, GameSnippets {
    frame: Frame;
    onleave: () => void;
  }

  const { session, table, frame, onleave, playerRating, friendship, ...ending }: Props = $props();

  /** Python is needed only at the game's end, so its download waits for the cards' pictures. */
  const PICTURES_MS = 3000;
  onMount(() => void setTimeout(() => python.warmUp(), PICTURES_MS));

  let dialog = $state<"menu" | "say" | "rivals" | Seat | null>(null);
  const close = () => (dialog = null);

  const { stage } = $derived(session);
  const over = $derived(stage.frame?.outcome ? stage.frame : null);
  const hurried = $derived(frame.seat !== null && readClock(session, frame.seat)?.low === true);

  function tap(seat: Seat): void {
    dialog = seat === frame.seat ? "say" : seat;
  }

  $effect(() => {
    if (!hurried) return;
    playSound("turn");
    vibrate("refuse");
  });
</script>

<main>
  <div inert={over !== null}>
    <Table
      {stage}
      autoMove={false}
      onmove={(move) => session.play(move)}
      onhold={(answer) => session.holding.hold(answer)}
      onleave={() => (dialog = "menu")}
      onseat={tap}
    >
      {#snippet tools()}
        {#if table.watchers > 0}
          <button
            aria-label={t("online.watchers", { count: table.watchers })}
            onclick={() => (dialog = "menu")}
          >
            <span class="watchers"><Eye size={16} />{table.watchers}</span>
          </button>
        {/if}
        {#if frame.seat !== null}
          <button aria-label={t("online.say")} onclick={() => (dialog = "say")}>
            <MessageCircle size={22} />
          </button>
        {/if}
      {/snippet}
      {#snippet badge(seat)}<Badge {session} {table} {seat} />{/snippet}
      {#snippet faceOverlay(seat)}<FaceOverlay {session} {seat} />{/snippet}
      {#snippet bubble(seat)}{#if !over}{#if !session.talk.silent}<Remark
              stage={session.stage}
              {seat}
            />{/if}<Bubble {session} {table} {seat} />{/if}{/snippet}
      {#snippet banner()}{#if !over}<Banner {session} {table} {onleave} />{/if}{/snippet}
      {#snippet aside()}<PassBout {session} {table} {frame} />{/snippet}
    </Table>
  </div>
  <Transcript {session} {table} />

  {#if over}
    <Ending
      {...ending}
      {session}
      {table}
      frame={over}
      {onleave}
      onsay={() => (dialog = "say")}
      onrivals={() => (dialog = "rivals")}
    />
  {:else if dialog === "menu"}
    <Menu {session} {table} {frame} {onleave} onclose={close} />
  {/if}
  <Rivals {table} game={frame.game} open={dialog === "rivals"} {friendship} onclose={close} />
  {#if dialog === "say"}
    <SayDialog {session} onclose={close} />
  {:else if typeof dialog === "number"}
    {const occupant = $derived(table.seats[dialog])}
    {#if occupant}<PlayerDialog
        {session}
        {table}
        seat={dialog}
        {occupant}
        {playerRating}
        {friendship}
        onclose={close}
      />{/if}
  {/if}
</main>

<style>
  main {
    position: fixed;
    inset: 0;
  }

  .watchers {
    display: grid;
    justify-items: center;
    font-size: 0.75rem;
    font-weight: 600;
    line-height: 1;
  }
</style>
