/** Moving the focus among cards with the arrow keys. */

import { best } from "../layout/geometry.ts";

const ALONG: Record<string, number> = { ArrowLeft: -1, ArrowRight: 1 };
const ACROSS: Record<string, number> = { ArrowUp: -1, ArrowDown: 1 };

/** Focus the item that the key leads to from the one that it was pressed on. */
export function moveFocus(event: KeyboardEvent, items: HTMLElement[]): void {
  const next = neighbour(event.key, event.currentTarget as HTMLElement, items);
  if (!next) return;
  event.preventDefault();
  next.focus();
}

function neighbour(key: string, item: HTMLElement, items: HTMLElement[]) {
  if (key === "Home" || key === "End") return items.at(key === "Home" ? 0 : -1);
  const along = ALONG[key];
  if (along) return items.at((items.indexOf(item) + along) % items.length);
  const across = ACROSS[key];
  if (!across) return undefined;
  const down = (other: HTMLElement) => (other.offsetTop - item.offsetTop) * across;
  const beyond = items.filter((other) => down(other) > item.offsetWidth / 3);
  const distance = (other: HTMLElement) =>
    down(other) + Math.abs(other.offsetLeft - item.offsetLeft);
  return beyond.length > 0 ? best(beyond, (other) => -distance(other)) : item;
}

/** A key that is the table's to answer: not typing, not a browser's shortcut, not in a dialog. */
export function isForTable(event: KeyboardEvent): boolean {
  if (event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey) return false;
  const target = event.target instanceof Element ? event.target : null;
  const owner = target?.closest("input, textarea, select, dialog, [role=dialog], [role=menu]");
  // A dialog that covers the screen may hold a table of its own.
  return !owner || owner.matches("[data-screen]");
}
