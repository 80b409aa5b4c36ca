/** Holds every press on the page to the rule of `intent.ts`, before any control hears of it. */

import type { Attachment } from "svelte/attachments";
import {
  Intent,
  isForFormer,
  isSame,
  REACTION,
  REPEAT,
  SPOT,
  type Sight,
  type Spot,
} from "./intent.ts";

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

/** Which control lay at a spot of the window, if a press there may still go to it. */
type Finder = (spot: Spot) => Element | null;

let shift: { group: Element; time: number; find: Finder } | null = null;

/** The controls of `group` have moved and mean what they did, so a press on its way follows them. */
export function rearranged(group: Element, find: Finder): void {
  const time = performance.now();
  const wasSeen = !shift || time - shift.time >= REACTION;
  shift = { group, time, find: wasSeen ? find : () => null };
}

export function guardPresses(): void {
  const intent = new Intent();
  const listen = <Name extends keyof WindowEventMap>(
    name: Name,
    isMeant: (event: WindowEventMap[Name]) => boolean,
  ) => addEventListener(name, (event) => isMeant(event) || swallow(event), { capture: true });

  /** The pointer's press, until its click. */
  let down: { sight: Sight; spot: Spot; meant: boolean; former?: Element } | null = null;

  listen("pointerdown", ({ target, timeStamp: time, clientX: x, clientY: y }) => {
    const [sight, spot] = [sightOf(target as Element), { x, y }];
    const former = formerAt(spot, sight, time);
    if (former) {
      const seen = { ...sightOf(former), since: -Infinity };
      down = { sight: seen, spot, meant: intent.press({ time, where: spot }, seen), former };
      return false;
    }
    const meant = intent.press({ time, where: spot }, sight);
    // A control that wakes up under a finger was not what the finger came down for.
    down = { sight, spot, meant: meant && (sight.control as Element).ariaDisabled !== "true" };
    return down.meant;
  });
  listen("mousedown", () => !down || (down.meant && !down.former));
  listen("click", ({ target, timeStamp, detail, shiftKey }) => {
    const pressed = down;
    down = null;
    // Keys and screen readers click with no pointer, and count no clicks.
    if (!pressed || detail === 0) return true;
    intent.release(timeStamp);
    cover(pressed.spot, pressed.sight, timeStamp + REPEAT);
    if (!pressed.meant) return false;
    if (!pressed.former && !wasReplaced(pressed.sight, sightOf(target as Element))) return true;
    const control = pressed.sight.control as Element;
    if (shift?.find(pressed.spot) === control) {
      // A control that did not hear the pointer come down is clicked as by a key.
      const click = { bubbles: true, shiftKey, detail: pressed.former ? 0 : detail };
      control.dispatchEvent(new MouseEvent("click", click));
    }
    return false;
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

/** The control that a press was aimed at before it moved away, if there is no doubt of that. */
function formerAt(spot: Spot, { control }: Sight, time: number): Element | null {
  if (!shift?.group.contains(control as Element)) return null;
  const former = shift.find(spot);
  return former && isForFormer(former, control, time - shift.time) ? former : null;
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
