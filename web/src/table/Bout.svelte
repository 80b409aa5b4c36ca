<!-- @component The cards in the middle, and the places that light up for a card to go to. -->
<script lang="ts">
  import Eye from "@lucide/svelte/icons/eye";
  import Forward from "@lucide/svelte/icons/forward";
  import CardFace from "../art/CardFace.svelte";
  import { cardName } from "../art/names.ts";
  import type { Card, Play } from "../game/boundary.ts";
  import { t } from "../i18n/index.ts";
  import { settings } from "../settings/settings.svelte.ts";
  import { useScene } from "./context.ts";
  import type { Drag } from "./input/gestures.svelte.ts";
  import { moveFocus } from "./input/keyboard.ts";
  import { waysToPass } from "./input/selection.ts";
  import { placeBout } from "./layout/bout.ts";
  import { boxOf, contains, type Pose } from "./layout/geometry.ts";
  import { at } from "./layout/place.ts";
  import { nameOf } from "./words.ts";

  const scene = useScene();
  const { picker, gestures, motion } = scene;

  /** A card must be carried up by this many pixels to count as thrown. */
  const THROW = 44;

  const table = $derived(scene.board.table);
  const moving = $derived(
    picker.selected.length > 0 ? null : (gestures.drag?.card ?? picker.aimed),
  );
  const plays = $derived(
    picker
      .playsOf(moving)
      .filter((play) => play.kind !== "attack")
      .toSorted((a, b) => slotOf(a) - slotOf(b)),
  );
  /** Their places are kept before any tap, so that no target moves between two taps. */
  const passes = $derived(waysToPass(scene.stage.choices));
  const slots = $derived(table.length + passes.length);
  const places = $derived(placeBout(slots, scene.zones.bout, scene.zones.boutCardWidth));
  const hovered = $derived(gestures.drag && playAt(slotUnder(gestures.drag)));

  let root: HTMLElement;
  const targets = () => [...root.querySelectorAll<HTMLElement>("[data-target]")];

  /** The places that pass the attack on come after the last pair. */
  function slotOf(play: Play): number {
    if (play.kind === "beat") return table.findIndex(([card]) => card === play.target);
    return table.length + passes.indexOf(play.kind);
  }

  function playAt(slot: number): Play | undefined {
    return plays.find((play) => slotOf(play) === slot);
  }

  function slotUnder({ clientX, clientY }: Drag): number {
    const { left, top } = root.getBoundingClientRect();
    return places.findIndex(({ cell }) => contains(cell, { x: clientX - left, y: clientY - top }));
  }

  function hasLeftHand({ card, dy }: Drag): boolean {
    const pose = motion.where(card);
    return pose !== undefined && dy < -THROW && pose.y - pose.width / 3 < scene.zones.hand.y;
  }

  /** A card let go on a place goes there. Anywhere else on the table it counts as tapped. */
  export function drop(drag: Drag): void {
    const { card } = drag;
    if (!hasLeftHand(drag)) return;
    if (picker.selected.includes(card)) return picker.layTogether(picker.selected);
    const slot = slotUnder(drag);
    const play = playAt(slot);
    if (play) return picker.play(play.move);
    const [attack, defence] = table[slot] ?? [];
    picker.cancel();
    picker.tap(card, defence === null ? attack : undefined);
  }

  export function focus(): void {
    targets()[0]?.focus();
  }
</script>

{#snippet lying(card: Card, pose: Pose, layer: number)}
  <div
    class="card"
    data-card={card}
    data-hint={scene.hinted.includes(card) ? "" : undefined}
    data-marked={scene.marked.includes(card) ? "" : undefined}
    style:z-index="calc(var(--layer-bout) + {layer})"
    style:transform="rotate({pose.angle}deg)"
    {@attach at(boxOf(pose))}
    {@attach motion.follow(card, pose)}
  >
    <CardFace {card} />
  </div>
{/snippet}

{#snippet icon(kind: Play["kind"], size: string)}
  {const Icon = $derived(kind === "show" ? Eye : Forward)}
  <Icon {size} aria-hidden="true" />
{/snippet}

<div class="bout" bind:this={root} data-testid="bout" role="group" aria-label={t("table.bout")}>
  {#each table as [attack, defence], slot (attack)}
    {const place = $derived(places[slot])}
    {const names = $derived({
      attack: cardName(attack),
      defence: defence ? cardName(defence) : "none",
    })}
    {#if place}
      <p class="visually-hidden">{t("table.pair", names)}</p>
      {@render lying(attack, defence ? place.under : place.alone, 0)}
      {#if defence}{@render lying(defence, place.over, 1)}{/if}
    {/if}
  {/each}
  {#each settings.highlight ? passes : [] as kind, index (kind)}
    {const kept = $derived(places[table.length + index])}
    {#if kept}<div class="kept" {@attach at(boxOf(kept.alone))}>
        {@render icon(kind, "34%")}
      </div>{/if}
  {/each}
  {#each plays as play (play.move)}
    {const pose = $derived(places[slotOf(play)]?.alone)}
    {#if pose}
      <button
        class={{ passing: "to" in play, hovered: play === hovered }}
        data-target={play.kind === "beat" ? play.target : play.kind}
        data-hint={play.move === scene.hint ? "" : undefined}
        aria-label={play.kind === "beat"
          ? t("table.beat", { card: cardName(play.target) })
          : undefined}
        style:font-size="{Math.max(pose.width / 5.8, 11)}px"
        {@attach at(boxOf(pose))}
        onclick={() => picker.play(play.move)}
        onkeydown={(event) => moveFocus(event, targets())}
      >
        {#if "to" in play}
          {@render icon(play.kind, "2em")}
          {t(`table.target.${play.kind}`)}
          <bdi>{nameOf(play.to, scene.frame)}</bdi>
        {/if}
      </button>
    {/if}
  {/each}
</div>

<style>
  .bout {
    position: absolute;
    inset: 0;
    pointer-events: none;
  }

  .card {
    border-radius: var(--card-corners);
    box-shadow: var(--card-shadow);
  }

  .kept {
    display: grid;
    place-items: center;
    border: 2px dashed;
    border-radius: var(--card-corners);
    color: #f7f1e359;
  }

  button {
    z-index: calc(var(--layer-bout) + 2);
    padding: 0;
    border: 0;
    border-radius: var(--card-corners);
    outline-offset: 6px;
    background: #ecc36b1f;
    box-shadow:
      0 0 0 4px var(--brass),
      0 0 20px 4px #ecc36b99;
    cursor: pointer;
    pointer-events: auto;
  }

  .passing {
    display: flex;
    flex-direction: column;
    align-items: center;
    justify-content: center;
    border: 3px dashed var(--brass);
    background: var(--plate);
    box-shadow: 0 0 20px 2px #ecc36b66;
    line-height: 1.25;
  }

  .passing :global(svg) {
    color: var(--brass);
  }

  bdi {
    max-width: 94%;
    overflow: hidden;
    font-weight: 700;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  .hovered,
  button:hover {
    box-shadow:
      0 0 0 6px var(--ink),
      0 0 26px 8px #ecc36bcc;
  }

  [data-marked] {
    box-shadow: var(--mark-glow);
  }

  [data-hint] {
    box-shadow: var(--hint-glow);
  }
</style>
