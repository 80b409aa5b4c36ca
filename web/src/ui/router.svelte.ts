/**
 * The address's fragment picks the screen: `#/replay/ID` is `screens/Replay.svelte`.
 * Whatever lies over a screen has an entry of its own in the history, so that Back closes it.
 */

import { tick } from "svelte";
import { noteLeaving, noteReturn } from "./returning.svelte.ts";

/** What an entry of the browser's history stands for. */
interface HistoryState {
  /** How many of the app's own screens lie behind it. */
  depth: number;
  /** How many things lie over its screen. */
  layers: number;
  /** The fragment that the screen before it was left at. */
  behind?: string;
}

function partsOf(fragment: string): string[] {
  return fragment.replace(/^#\/?/, "").split("/").filter(Boolean);
}

let parts = $state.raw(partsOf(location.hash));
let here: HistoryState = { depth: 0, layers: 0, ...history.state };
let fragment = location.hash;
/** What is open over the screen, topmost last. */
const layers: { close: () => void }[] = [];
/** Moves between screens, which wait until the layers' entries have been left. */
const moves: (() => void)[] = [];
/** The browser has been asked to go back, and has not arrived yet. */
let travelling = false;

function write(entry: HistoryState, how: "pushState" | "replaceState", address?: string): void {
  history[how](entry, "", address);
  [here, fragment] = [entry, location.hash];
}

function travel(steps: number): void {
  travelling = true;
  history.go(-steps);
}

/** Bring the history into line with what is on the screen. */
function settle(): void {
  while (!travelling) {
    const missing = (moves.length > 0 ? 0 : layers.length) - here.layers;
    if (missing < 0) travel(-missing);
    else if (missing > 0) write({ ...here, layers: here.layers + 1 }, "pushState");
    else if (moves.length > 0) moves.shift()?.();
    else return;
  }
}

/** After the screen has been drawn, so that one dialog can take over the entry of another. */
const settleSoon = (): void => void tick().then(settle);

addEventListener("popstate", () => {
  const [left, asked] = [here, travelling];
  travelling = false;
  // An entry with no state comes of a link or a typed address, and is new unless that is this one.
  const made = location.hash === fragment ? left : { depth: left.depth + 1, behind: fragment };
  write({ layers: 0, ...(history.state ?? made) }, "replaceState");
  if (here.depth !== left.depth) {
    moves.length = 0;
    if (here.depth < left.depth) noteReturn(here.depth);
    else noteLeaving(left.depth);
    parts = partsOf(location.hash);
  } else if (!asked) {
    for (const { close } of layers.splice(here.layers).reverse()) close();
  }
  settleSoon();
});

// A link would leave the entries of the open layers behind it.
addEventListener("click", (event) => {
  const address = (event.target as Element).closest("a[href^='#/']")?.getAttribute("href");
  const opensTab = event.ctrlKey || event.metaKey || event.shiftKey;
  if (!address || here.layers === 0 || opensTab) return;
  event.preventDefault();
  go(address.slice(2));
});

write(here, "replaceState");
// A reload has closed whatever was open.
settle();

export const route = {
  get screen(): string {
    return parts[0] ?? "home";
  },
  get path(): string[] {
    return parts.slice(1);
  },
};

/** Open a screen, as a link to `#/address` would. With `replace`, Back skips the current one. */
export function go(address: string, { replace = false } = {}): void {
  noteLeaving(replace ? undefined : here.depth);
  parts = partsOf(address);
  if (replace) return rename(address);
  moves.push(() => {
    write({ depth: here.depth + 1, layers: 0, behind: fragment }, "pushState", `#/${address}`);
  });
  settleSoon();
}

/** Give the screen another address for a reload to come back to, without opening it anew. */
export function rename(address: string): void {
  moves.push(() => write(here, "replaceState", `#/${address}`));
  settleSoon();
}

/** Return to the previous screen, or home if the visit began here. */
export function back(): void {
  moves.push(() => (here.depth > 0 ? travel(1) : go("", { replace: true })));
  settleSoon();
}

/** Return to this screen if it is the previous one, or else open it in place of the present one. */
export function backTo(address: string): void {
  if (here.behind === `#/${address}`) back();
  else go(address, { replace: true });
}

/** In a component: while it `isOpen`, Back calls `close` instead of leaving the screen. */
export function closeOnBack(close: () => void, isOpen = (): boolean => true): void {
  const open = $derived(isOpen());
  $effect(() => {
    if (!open) return;
    const layer = { close };
    layers.push(layer);
    settleSoon();
    return () => {
      if (layers.includes(layer)) layers.splice(layers.indexOf(layer), 1);
      settleSoon();
    };
  });
}
