/**
 * The one rule about input: a press counts only on what the player saw when taking aim.
 *
 * Aim is taken a reaction time before a press. A press that repeats the one before, on the same
 * spot or with the same key, was aimed together with it. `presses.ts` holds the page to this.
 */

/** How many milliseconds a player needs to notice a change and stay their hand. */
export const REACTION = 350;
/** In fewer milliseconds than this, no finger can be steered after something that has moved. */
export const REFLEX = 200;
/** A press that begins within this many milliseconds of the last can be its repeat. */
export const REPEAT = 500;
/** Whoever keeps pressing for longer than this is asking for whatever is there. */
export const BURST = 1500;
/** Two taps of one finger land within this many pixels of each other. */
export const SPOT = 24;

/** A control, as it is at one moment. */
export interface Sight {
  control: object;
  /** All that tells what pressing it would do. */
  meaning: string;
  /** When it last appeared, moved or changed its meaning by itself. */
  since: number;
}

export type Spot = { x: number; y: number };

export interface Press {
  time: number;
  /** Where the pointer came down, or which key did. */
  where: Spot | string;
  /** The key has been down since the last press. */
  held?: boolean;
}

export class Intent {
  #aim: { sight: Sight; time: number } | null = null;
  #last: Press | null = null;

  /** Whether the press that begins now on `sight` was meant for it. */
  press(press: Press, sight: Sight): boolean {
    // A repeat keeps the first aim, so the third tap of a burst counts no more than the second.
    if (!this.#aim || !this.#repeats(press, this.#aim.time))
      this.#aim = { sight, time: press.time };
    this.#last = { ...press };
    return isSame(this.#aim.sight, sight) && press.time - sight.since >= REACTION;
  }

  /** The pause before a repeat is counted from here. */
  release(time: number): void {
    if (this.#last) this.#last.time = time;
  }

  #repeats({ time, where, held }: Press, aimed: number): boolean {
    const last = this.#last;
    if (held) return true;
    if (!last || time - last.time > REPEAT || time - aimed > BURST) return false;
    if (typeof where !== "object" || typeof last.where !== "object") return where === last.where;
    return Math.hypot(where.x - last.where.x, where.y - last.where.y) <= SPOT;
  }
}

/**
 * Whether a press, `elapsed` ms after controls were rearranged, can only be for the one that lay
 * there `before`. Between a reflex and a reaction it could as well be for the one there `now`.
 */
export function isForFormer(before: object, now: object, elapsed: number): boolean {
  return elapsed < (before === now ? REACTION : REFLEX);
}

export function isSame(one: Sight, other: Sight): boolean {
  return one.control === other.control && one.meaning === other.meaning;
}
