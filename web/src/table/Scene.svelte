<!-- @component One game laid out on a table of a known size. -->
<script lang="ts">
  import { onMount, tick, untrack } from "svelte";
  import type { Board, Card, Frame, Seat as SeatNumber } from "../game/boundary.ts";
  import { settings } from "../settings/settings.svelte.ts";
  import ActionButton from "./ActionButton.svelte";
  import Announcer from "./Announcer.svelte";
  import Backs from "./Backs.svelte";
  import Bout from "./Bout.svelte";
  import { provideScene } from "./context.ts";
  import FlyingCards from "./FlyingCards.svelte";
  import Hand from "./Hand.svelte";
  import { Gestures } from "./input/gestures.svelte.ts";
  import { Picker } from "./input/picker.svelte.ts";
  import Keys from "./Keys.svelte";
  import { placeDisplay } from "./layout/bout.ts";
  import { withGaps } from "./layout/gaps.ts";
  import { bottomOf, type Pose } from "./layout/geometry.ts";
  import { arrange } from "./layout/index.ts";
  import { at } from "./layout/place.ts";
  import { speechZone } from "./layout/speech.ts";
  import OpenHand from "./OpenHand.svelte";
  import Piles from "./Piles.svelte";
  import Prompt from "./Prompt.svelte";
  import type { TableProps } from "./props.ts";
  import Seat from "./Seat.svelte";
  import { entrance, flights, type Places } from "./stage/flights.ts";
  import { Motion } from "./stage/motion.ts";
  import { readMove } from "./stage/preview.ts";

  interface Props extends Omit<TableProps, "onleave" | "tools"> {
    frame: Frame;
    board: Board;
    size: { width: number; height: number; toolsWidth: number };
  }

  const { stage: given, frame, board, size, onmove, hint = null, ...host }: Props = $props();
  const stage = untrack(() => given);

  let bannerHeight = $state(0);
  let footerHeight = $state(0);
  let hand = $state<Hand>();
  let bout: Bout;
  let flyingCards = $state<FlyingCards>();

  const near = $derived(frame.seat ?? host.watchedFrom ?? 0);
  const nearCards = $derived(frame.seat === null ? board.hands?.[near] : board.hand);
  const live = $derived(frame.seat !== null && !host.footer);
  let placedBefore: Card[] = [];
  const placed = $derived.by(() => {
    placedBefore = live ? withGaps(placedBefore, board, stage.event, frame.steps) : [];
    return live ? placedBefore : (nearCards ?? []);
  });
  const handSize = $derived(placed.length);
  const opponents = $derived(frame.players.length - 1);
  const openHands = $derived(board.hands !== undefined);
  const zones = $derived(
    arrange({
      ...size,
      opponents,
      handSize,
      openHands,
      badges: host.badge !== undefined,
      bannerHeight,
      footerHeight: host.footer ? Math.max(footerHeight, 1) : 0,
      leftHanded: settings.leftHanded,
    }),
  );

  const picker = new Picker(
    stage,
    (move) => onmove(move),
    (answer) => host.onhold?.(answer),
  );
  const gestures = new Gestures(picker, (drag) => bout.drop(drag));
  const motion = new Motion((card) =>
    untrack(() =>
      stage.busy && stage.event ? entrance(card, stage.event, board, places()) : null,
    ),
  );
  const shownHint = $derived(stage.pending ? null : hint);
  const hinted = $derived(shownHint ? readMove(shownHint).cards : []);

  let isNew = true;
  onMount(() => (isNew = false));

  // prettier-ignore
  provideScene({
    stage, picker, gestures, motion,
    isNew: () => isNew,
    get frame() { return frame; },
    get near() { return near; },
    get board() { return board; },
    get zones() { return zones; },
    get hint() { return shownHint; },
    get hinted() { return hinted; },
    get hintDimsOthers() { return host.hintDimsOthers ?? true; },
    get marked() { return host.marked ?? []; },
    get aloft() { return flyingCards?.aloft() ?? []; },
  });

  function poseAt(seat: SeatNumber): Pose {
    const place = zones.seats.at(seat - near);
    if (!place || seat === near) {
      const { x, y, width, height } = zones.hand;
      return { x: x + width / 2, y: y + height / 2, width: zones.stock.width, angle: 0 };
    }
    const { x, y, width, face } = place;
    return { x: x + width / 2, y: y + face / 4, width: face / 2, angle: 0 };
  }

  function places(): Places {
    const { stock, discard } = zones;
    const display = (seat: SeatNumber) =>
      placeDisplay(zones.bout, zones.boutCardWidth, seat === near);
    const card = (name: Card) => motion.where(name);
    return { near: nearCards ? near : null, stock, discard, display, seat: poseAt, card };
  }

  let launched = untrack(() => (stage.busy ? null : stage.event));
  $effect(() => {
    const event = stage.event;
    const inSight = [...(nearCards ?? []), ...board.table.flat()].filter((card) => card !== null);
    if (event && event !== launched)
      untrack(() => flyingCards?.launch(flights(event, board, places())));
    launched = event;
    untrack(() => picker.watch());
    motion.keep(inSight);
  });

  const open = $derived(stage.choices ? (frame.asking?.seq ?? frame.seq) : null);
  $effect.pre(() => {
    const isOpen = open !== null;
    untrack(() => picker.cancel());
    // A move from inside an effect would change the board in the middle of drawing it.
    if (isOpen) void tick().then(() => picker.catchUp());
  });
</script>

<div class="game" style:font-size="{16 * zones.unit}px">
  {#if zones.rail}
    <div class="rail" style:border-radius="{zones.rail.radius}px" {@attach at(zones.rail)}></div>
  {/if}

  {#each zones.seats as place, index (index)}
    {const seat = $derived((near + index) % frame.players.length)}
    {const cards = $derived(index > 0 && board.hands?.[seat])}
    {const { onseat, badge, faceOverlay, bubble } = $derived(host)}
    {const speech = $derived(speechZone(place, zones, size.width))}
    <Seat {seat} {place} {speech} near={index === 0} {onseat} {badge} {faceOverlay} {bubble} />
    {#if cards && cards.length > 0}
      <OpenHand {cards} zone={{ ...place, y: bottomOf(place), height: zones.openHeight }} />
    {/if}
  {/each}

  <Piles />

  <div
    class="banner"
    data-testid="banner"
    bind:offsetHeight={bannerHeight}
    {@attach at({ ...zones.banner, height: undefined })}
  >
    <div>{@render host.banner?.()}</div>
  </div>

  <Bout bind:this={bout} />
  <Prompt />

  {#if nearCards}
    <Hand bind:this={hand} cards={nearCards} {placed} {live} />
  {:else}
    <div class="hidden-hand" aria-hidden="true" {@attach at(zones.hand)}>
      <Backs count={board.counts[near] ?? 0} width={60 * zones.unit} opening={70} />
    </div>
  {/if}

  {#if host.footer}
    <div bind:offsetHeight={footerHeight} {@attach at({ ...zones.actions, height: undefined })}>
      {@render host.footer()}
    </div>
  {:else}
    <Keys focusHand={() => hand?.focus()} focusTargets={() => bout.focus()} />
    <div
      class={["actions", { stacked: zones.stackedActions, mirrored: settings.leftHanded }]}
      {@attach at(zones.actions)}
    >
      {@render host.aside?.()}
      {#if frame.seat !== null && !board.out.includes(frame.seat) && !stage.frame?.outcome}
        <ActionButton autoMove={host.autoMove ?? settings.autoMove} autoDelay={host.autoDelay} />
      {/if}
    </div>
  {/if}

  <FlyingCards bind:this={flyingCards} />
  <Announcer {stage} {frame} {board} discreet={host.discreet} />
</div>

<style>
  .game {
    position: absolute;
    inset: 0;
  }

  .rail {
    background: radial-gradient(closest-side, #ffffff12, transparent);
    box-shadow:
      0 0 0 1px #ecc36b59,
      0 0 0 0.45em #00000024,
      0 0 0 calc(0.45em + 1px) #ecc36b2e,
      0 0 0 100vmax #00000030,
      inset 0 0 5em #0003;
  }

  .banner > div {
    width: fit-content;
    max-width: min(100%, 46em);
    text-wrap: balance;
    margin: auto;
    padding: 0.4em 0.8em;
    border-radius: 0.8em;
    background: var(--plate);
    box-shadow: inset 0 0 0 1px var(--line);
    font-size: 0.88em;
    line-height: 1.3;
    text-align: center;
  }

  .banner > div:empty {
    display: none;
  }

  .hidden-hand {
    translate: 0 3em;
  }

  .actions {
    display: flex;
    gap: 0.5em;
    align-items: center;
    justify-content: flex-end;
  }

  .mirrored {
    flex-direction: row-reverse;
  }

  .stacked {
    flex-direction: column;
    align-items: stretch;
  }
</style>
