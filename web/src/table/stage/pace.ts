/** How long things take. Lengths are in milliseconds at normal speed. */

import { prefersReducedMotion } from "svelte/motion";
import type { Frame, Step } from "../../game/boundary.ts";
import type { Settings } from "../../settings/schema.ts";
import { settings } from "../../settings/settings.svelte.ts";

export const FLIGHT = 320;
/** Between two cards that are dealt, drawn or swept up together. */
export const STAGGER = 45;
/** A card that all must see flies to the middle, is held there, and flies on. */
export const DISPLAY = 1600;
/** Before auto-move presses the action button: time to see what cannot be beaten. */
export const AUTO_PAUSE = { take: 1100, done: 650 };
/** A bot answers at once, which reads as a glitch: an ordinary thought seems this long. */
const THOUGHT = 520;
/** A finished bout lies this long before it is cleared away. */
const REST = 750;
/** Six opponents who pass in turn take about a second. */
const PASS = 170;

const TEMPO = { slow: 1.5, normal: 1, fast: 0.55 };
/** Fast with no animations is asked for by people who want no waiting at all. */
const INSTANT = 0.1;
/** This many frames may wait before the stage starts to hurry. */
const BACKLOG = 2;

export function animations(): Settings["animations"] {
  const chosen = settings.animations;
  return chosen === "full" && prefersReducedMotion.current ? "reduced" : chosen;
}

/** What every length is multiplied by. */
export function tempo(): number {
  const instant = settings.speed === "fast" && settings.animations === "off";
  return instant ? INSTANT : TEMPO[settings.speed];
}

/** How long a card is in the air with the player's settings. */
export function flightTime(): number {
  return animations() === "full" ? FLIGHT * tempo() : 0;
}

/** A further factor, to catch up with waiting frames and to skip what nobody is watching. */
export function hurry(waiting: number): number {
  if (globalThis.document?.hidden) return 0;
  return waiting > BACKLOG ? BACKLOG / waiting : 1;
}

/** The pause before an event is shown, and the time that it then takes. */
export function pauses(step: Step, frame: Frame): { before: number; after: number } {
  const { event } = step;
  const thought =
    "seat" in event && frame.players[event.seat]?.bot ? THOUGHT * (step.thought ?? 1) : 0;
  switch (event.kind) {
    case "deal":
      return { before: 0, after: FLIGHT + 10 * STAGGER };
    case "first":
      return { before: 0, after: event.seat === frame.seat ? 0 : 1000 };
    case "attack":
    case "beat":
    case "transfer":
    case "take":
      return { before: thought, after: FLIGHT };
    case "show":
      return { before: thought, after: DISPLAY };
    case "exchange":
      return { before: FLIGHT, after: DISPLAY };
    case "done":
      return { before: PASS / 2, after: PASS / 2 };
    case "discard":
    case "pickup":
      return { before: REST, after: FLIGHT + 2 * STAGGER };
    case "draw":
      return { before: 0, after: FLIGHT + 4 * STAGGER };
    case "out":
    case "resign":
      return { before: 0, after: 600 };
  }
}
