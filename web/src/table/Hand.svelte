<!-- @component The cards at the bottom of the screen. -->
<script lang="ts">
  import Hourglass from "@lucide/svelte/icons/hourglass";
  import { untrack } from "svelte";
  import CardFace from "../art/CardFace.svelte";
  import type { Card } from "../game/boundary.ts";
  import { t } from "../i18n/index.ts";
  import { settings } from "../settings/settings.svelte.ts";
  import { changing, rearranged } from "../ui/presses.ts";
  import { useScene } from "./context.ts";
  import { moveFocus } from "./input/keyboard.ts";
  import { groupOf } from "./input/selection.ts";
  import { boxOf, covers, type Pose } from "./layout/geometry.ts";
  import { placeHand, type HandPlace } from "./layout/hand.ts";
  import { at } from "./layout/place.ts";
  import { sortHand } from "./layout/sort.ts";
  import { animations } from "./stage/pace.ts";
  import { describeCard } from "./words.ts";

  interface Props {
    cards: Card[];
    /** The cards that have a place: these, and any that have left a gap. */
    placed: Card[];
    live: boolean;
  }

  const { cards: held, placed, live }: Props = $props();
  const scene = useScene();
  const { stage, picker, gestures, motion } = scene;

  const zone = $derived(scene.zones.hand);
  const order = $derived(sortHand(placed, scene.board.trump, settings));
  const cards = $derived(order.filter((card) => held.includes(card)));
  const places = $derived(placeHand(order.length, scene.zones.handShape, zone));

  let root: HTMLElement;
  /** The one card that Tab stops at. */
  let cursor = $state(0);
  const stop = $derived(Math.min(cursor, cards.length - 1));
  const buttons = () => [...root.querySelectorAll<HTMLElement>("[data-card]")];

  export function focus(): void {
    untrack(() => buttons()[stop]?.focus());
  }

  function isChosen(card: Card): boolean {
    return [picker.aimed, ...picker.selected, ...picker.early, ...stage.held.cards].includes(card);
  }

  function isOffered(card: Card): boolean {
    const [first] = picker.selected;
    if (first) return groupOf(first, stage.choices?.several)?.includes(card) ?? false;
    return settings.highlight && picker.canPlay(card) && !stage.held.done;
  }

  function isResting(card: Card): boolean {
    if (!stage.choices || stage.choices.forced || isChosen(card)) return false;
    const hasHint = cards.some((held) => scene.hinted.includes(held));
    if (hasHint && scene.hintDimsOthers) return !scene.hinted.includes(card);
    return settings.highlight && !isOffered(card);
  }

  function poseOf(card: Card, { pose, lift }: HandPlace): Pose {
    const isRaised = isOffered(card) || scene.hinted.includes(card);
    const y = pose.y - (isChosen(card) ? lift + pose.width * 0.13 : isRaised ? lift : 0);
    const drag = gestures.drag;
    if (!drag || !isCarried(card)) return { ...pose, y };
    return { ...pose, x: pose.x + drag.dx, y: y + drag.dy, angle: 0 };
  }

  function spotOf({ pose }: HandPlace): string {
    return [pose.x, pose.y].map(Math.round).join();
  }

  function isCarried(card: Card): boolean {
    const dragged = gestures.drag?.card;
    if (!dragged) return false;
    return card === dragged || [card, dragged].every((one) => picker.selected.includes(one));
  }

  function labelOf(card: Card): string {
    const name = describeCard(card, scene.board);
    if (stage.held.cards.includes(card)) return t("table.held.card", { card: name });
    return settings.highlight && picker.canPlay(card) ? t("table.playable", { card: name }) : name;
  }

  function onkeydown(card: Card, event: KeyboardEvent): void {
    if (event.key !== "Enter" && event.key !== " ") return moveFocus(event, buttons());
    event.preventDefault();
    if (event.repeat) return;
    if (event.shiftKey) picker.select(card);
    else picker.tap(card);
  }

  /** Where each card lay when the hand was last drawn, the topmost last. */
  let drawn: { card: Card; spot: string; pose: Pose }[] = [];
  $effect(() => {
    const before = drawn;
    drawn = order.flatMap((card, index) => {
      const place = held.includes(card) && places[index];
      return place ? { card, spot: spotOf(place), pose: poseOf(card, place) } : [];
    });
    if (!drawn.some((now) => before.some((was) => was.card === now.card && was.spot !== now.spot)))
      return;
    rearranged(root, ({ x, y }) => {
      // Only a lead: once the next bout has begun, the same card would be another move.
      if (!root?.isConnected || scene.board.table.length > 0) return null;
      const { left, top } = root.getBoundingClientRect();
      const point = { x: x - left + zone.x, y: y - top + zone.y };
      const card = before.findLast(({ pose }) => covers(pose, point))?.card;
      return root.querySelector(`[data-card="${card}"]`);
    });
  });

  $effect(() => {
    const face = root.querySelector(`[data-card="${picker.refused?.card}"] > *`);
    if (animations() === "full") face?.animate({ rotate: ["0deg", "-4deg", "3deg", "0deg"] }, 240);
  });
</script>

<div
  bind:this={root}
  data-testid="hand"
  role="group"
  aria-label={t("table.hand")}
  {@attach at(zone)}
>
  {#each cards as card, index (card)}
    {const place = $derived(places[order.indexOf(card)])}
    {#if place}
      {const pose = $derived(poseOf(card, place))}
      {const box = $derived(boxOf(pose))}
      {const spot = $derived(spotOf(place))}
      <!-- The button is the strip that shows, so its centre is never under another card. -->
      <button
        class={{
          chosen: isChosen(card),
          offered: isOffered(card),
          resting: isResting(card),
        }}
        data-card={card}
        data-playable={picker.canPlay(card) ? "" : undefined}
        data-held={stage.held.cards.includes(card) ? "" : undefined}
        data-hint={scene.hinted.includes(card) ? "" : undefined}
        data-marked={scene.marked.includes(card) ? "" : undefined}
        disabled={!live}
        tabindex={index === stop ? 0 : -1}
        aria-label={labelOf(card)}
        aria-pressed={picker.selected.length > 0 || isChosen(card) ? isChosen(card) : undefined}
        style:z-index={isCarried(card) ? "var(--layer-air)" : index + 1}
        style:transform="rotate({pose.angle}deg)"
        style:transform-origin="50% {box.height / 2}px"
        {@attach at({ ...box, x: box.x - zone.x, y: box.y - zone.y, height: place.showing })}
        {@attach motion.follow(card, pose, isCarried(card))}
        {@attach changing({ meaning: spot, expected: scene.isNew() })}
        onfocus={() => (cursor = index)}
        onkeydown={(event) => onkeydown(card, event)}
        onclick={(event) => gestures.click(card, event)}
        oncontextmenu={(event) => event.preventDefault()}
        onpointerdown={(event) => live && gestures.down(card, event)}
        onpointermove={(event) => gestures.move(event)}
        onpointerup={(event) => gestures.up(event)}
        onpointercancel={() => gestures.cancel()}
      >
        <span class="card" style:opacity={scene.aloft.includes(card) ? 0 : undefined}>
          <CardFace {card} />
        </span>
        {#if stage.held.cards.includes(card)}
          <span class="waits"><Hourglass size="70%" strokeWidth={2.5} aria-hidden="true" /></span>
        {/if}
      </button>
    {/if}
  {/each}
</div>

<style>
  button {
    padding: 0;
    border: 0;
    outline: none;
    background: none;
    touch-action: none;
  }

  .card {
    position: absolute;
    inset: 0 0 auto;
    border-radius: var(--card-corners);
    box-shadow: var(--card-shadow);
    transition: translate var(--quick);
  }

  /* A light shade, not a fade: a card that cannot be played is still planned with. */
  .card::after {
    position: absolute;
    inset: 0;
    border-radius: inherit;
    background: #1d2a24;
    opacity: 0;
    transition: opacity var(--quick);
    content: "";
  }

  .resting .card::after {
    opacity: 0.2;
  }

  .chosen .card {
    box-shadow:
      0 0 0 3px var(--brass),
      0 6px 16px #0008;
  }

  .waits {
    position: absolute;
    top: -0.7em;
    left: 1.5em;
    display: grid;
    place-items: center;
    width: 1.4em;
    height: 1.4em;
    border-radius: 50%;
    background: var(--brass);
    color: var(--on-brass);
  }

  [data-playable],
  [data-held] {
    cursor: pointer;
  }

  [data-marked] .card {
    box-shadow: var(--mark-glow);
  }

  [data-hint] .card {
    box-shadow: var(--hint-glow);
  }

  [data-hint]::before {
    position: absolute;
    top: -0.75em;
    left: 8%;
    z-index: 1;
    width: 1.3em;
    height: 0.85em;
    background: var(--good);
    clip-path: polygon(0 0, 100% 0, 50% 100%);
    pointer-events: none;
    content: "";
  }

  :focus-visible .card {
    outline: 3px solid var(--focus);
    outline-offset: 2px;
    box-shadow: 0 0 0 7px var(--ground);
    translate: 0 -4%;
  }

  @media (hover: hover) {
    .offered:hover .card {
      translate: 0 -3%;
    }
  }
</style>
