/** Attachments that put an element where the layout says. */

import type { Attachment } from "svelte/attachments";
import type { Rect } from "./geometry.ts";

/** Leave `height` out for an element that takes its own. */
export function at({ x, y, width, height }: Omit<Rect, "height"> & { height?: number }) {
  return (({ style }) => {
    style.position = "absolute";
    style.left = `${x}px`;
    style.top = `${y}px`;
    style.width = `${width}px`;
    style.height = height === undefined ? "" : `${height}px`;
  }) satisfies Attachment<HTMLElement>;
}
