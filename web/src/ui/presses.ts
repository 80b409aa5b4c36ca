/** Holds every press on the page to the rule of `intent.ts`, before any control hears of it. */

import type { Attachment } from "svelte/attachments";
import { Intent, isSame, REACTION, REPEAT, SPOT, type Sight, type Spot } from "./intent.ts";

const CONTROLS = "button, a, label, input, select, textarea, summary";

/** What `changing` has been told, and when. */
const changes = new WeakMap<Element, { meaning: string; since: number }>();

interface Change {
  /** What a press does, where the control's words do not say it all. */
  meaning?: string;
  /** The change cannot have surprised the player. */
  expected?: boolean;
  /** Hears whether presses count yet. By default the element is `aria-disabled` until they do. */
  onsettle?: (settled: boolean) => void;
}

/**
 * For a control, or a group of them, that can take another's place while a finger is on its way.
 * Each run of the attachment is one such change.
 */
export function changing({ meaning = "", expected, onsettle }: Change = {}): Attachment {
  return (node) => {
    const tell = onsettle ?? ((settled) => (node.ariaDisabled = settled ? null : "true"));
    changes.set(node, { meaning, since: expected ? -Infinity : performance.now() });
    tell(Boolean(expected));
    const timer = setTimeout(tell, REACTION, true);
    return () => clearTimeout(timer);
  };
}

export function guardPresses(): void {
  const intent = new Intent();
  const listen = <Name extends keyof WindowEventMap>(
    name: Name,
    isMeant: (event: WindowEventMap[Name]) => boolean,
  ) => addEventListener(name, (event) => isMeant(event) || swallow(event), { capture: true });

  /** The pointer's press, until its click. */
  let down: { sight: Sight; spot: Spot; meant: boolean } | null = null;

  listen("pointerdown", ({ target, timeStamp: time, clientX: x, clientY: y }) => {
    const [sight, spot] = [sightOf(target as Element), { x, y }];
    const meant = intent.press({ time, where: spot }, sight);
    // A control that wakes up under a finger was not what the finger came down for.
    down = { sight, spot, meant: meant && (sight.control as Element).ariaDisabled !== "true" };
    return down.meant;
  });
  listen("mousedown", () => down?.meant ?? true);
  listen("click", ({ target, timeStamp, detail }) => {
    const pressed = down;
    down = null;
    // Keys and screen readers click with no pointer, and count no clicks.
    if (!pressed || detail === 0) return true;
    intent.release(timeStamp);
    cover(pressed.spot, pressed.sight, timeStamp + REPEAT);
    return pressed.meant && !wasReplaced(pressed.sight, sightOf(target as Element));
  });
  listen("keydown", (event) => {
    const control = pressedBy(event);
    // Nobody aims a key at a place. Another key in between shows that the player has looked.
    const sight = { ...sightOf(control ?? document.body), since: -Infinity };
    const press = { time: event.timeStamp, where: event.code, held: event.repeat };
    return intent.press(press, sight) || !control;
  });
}

function swallow(event: Event): void {
  event.preventDefault();
  event.stopImmediatePropagation();
}

function sightOf(target: Element): Sight {
  const control = target.closest(CONTROLS);
  if (!control) return { control: target, meaning: "", since: -Infinity };
  const change = changeOf(control);
  const words = [change?.meaning, control.ariaLabel ?? control.textContent, control.ariaPressed];
  return { control, meaning: words.join(), since: change?.since ?? -Infinity };
}

function changeOf(element: Element | null): ReturnType<typeof changes.get> {
  return element ? (changes.get(element) ?? changeOf(element.parentElement)) : undefined;
}

/** A press that ends on another control than it began on, or on one that has changed since. */
function wasReplaced(began: Sight, ended: Sight): boolean {
  const start = began.control as Element;
  // A phone moves a near miss on to the control beside it.
  if (start.isConnected && !start.matches(CONTROLS)) return false;
  return began.control !== ended.control || began.since !== ended.since;
}

/** The control that a key presses: the one that names it as its shortcut, or the focused one. */
function pressedBy({ code, key, target }: KeyboardEvent): Element | null {
  const focused = target as Element;
  if (focused.matches("input, textarea, select")) return null;
  if (key === "Enter" || key === " ") return focused.closest(CONTROLS);
  const screen = focused.closest("dialog") ?? document;
  return screen.querySelector(`[aria-keyshortcuts="${CSS.escape(code.replace("Key", ""))}"]`);
}

let uncover = (): void => {};

/**
 * While a repeat would not count, the spot is covered. What has come under the pointer then
 * does not light up as if it could be pressed, and tools that drive the page know to wait.
 */
function cover({ x, y }: Spot, pressed: Sight, until: number): void {
  uncover();
  const lid = document.createElement("div");
  lid.dataset.lid = "";
  const reach = SPOT + 1;
  lid.style.cssText = `position: fixed; z-index: 1000; left: ${x - reach}px; top: ${y - reach}px;
    padding: ${reach}px; border-radius: 50%; touch-action: manipulation`;
  let request = requestAnimationFrame(function look(): void {
    if (performance.now() > until) return lid.remove();
    const under = document.elementsFromPoint(x, y).find((element) => element !== lid);
    const parent = under?.closest("dialog") ?? document.body;
    if (!under || isSame(sightOf(under), pressed)) lid.remove();
    else if (lid.parentElement !== parent) parent.append(lid);
    request = requestAnimationFrame(look);
  });
  uncover = () => {
    cancelAnimationFrame(request);
    lid.remove();
  };
}
