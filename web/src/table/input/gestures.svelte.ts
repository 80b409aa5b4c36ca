/** Tells a tap, a long press and a drag on a hand card apart. */

import type { Card } from "../../game/boundary.ts";
import type { Picker } from "./picker.svelte.ts";

const LONG_PRESS = 400;
/** A finger that strays fewer pixels than this is still tapping. */
const SLOP = 14;

export interface Drag {
  card: Card;
  /** How far it has been carried. */
  dx: number;
  dy: number;
  /** The pointer, in the window's coordinates. */
  clientX: number;
  clientY: number;
}

export class Gestures {
  drag = $state.raw<Drag | null>(null);

  #picker: Picker;
  #drop: (drag: Drag) => void;
  #press: { card: Card; start: PointerEvent } | null = null;
  #timer: ReturnType<typeof setTimeout> | undefined;
  /** The press has been dealt with, so the click that ends it means nothing. */
  #spent = false;

  constructor(picker: Picker, drop: (drag: Drag) => void) {
    this.#picker = picker;
    this.#drop = drop;
  }

  down(card: Card, start: PointerEvent & { currentTarget: HTMLElement }): void {
    if (start.button !== 0 || !start.isPrimary) return;
    this.cancel();
    this.#spent = false;
    this.#press = { card, start };
    start.currentTarget.setPointerCapture(start.pointerId);
    this.#timer = setTimeout(() => this.#hold(card), LONG_PRESS);
  }

  move({ clientX, clientY, pointerId }: PointerEvent): void {
    if (pointerId !== this.#press?.start.pointerId) return;
    const { card, start } = this.#press;
    const [dx, dy] = [clientX - start.clientX, clientY - start.clientY];
    if (!this.drag && Math.hypot(dx, dy) < SLOP) return;
    clearTimeout(this.#timer);
    this.#spent = true;
    this.drag = { card, dx, dy, clientX, clientY };
  }

  up({ pointerId }: PointerEvent): void {
    if (pointerId !== this.#press?.start.pointerId) return;
    if (this.drag) this.#drop(this.drag);
    this.cancel();
  }

  cancel(): void {
    clearTimeout(this.#timer);
    this.#press = this.drag = null;
  }

  click(card: Card, event: MouseEvent): void {
    // Keyboards and screen readers click with no press before it, and count no clicks.
    if (event.detail > 0 && this.#spent) return;
    if (event.shiftKey && this.#picker.canSelect(card)) this.#picker.select(card);
    else this.#picker.tap(card);
  }

  #hold(card: Card): void {
    if (!this.#picker.canSelect(card)) return;
    this.#spent = true;
    this.#picker.select(card);
  }
}
