/** The board's addresses, less `#/`. They hold all its state, so a reload loses nothing. */

import type { Move } from "../game/boundary.ts";
import { decoded } from "../profile/opened.ts";

const EDIT = "edit";

export const editorAddress = (text: string): string => `board/${EDIT}/${encodeURIComponent(text)}`;

export function analysisAddress(text: string, moves: Move[] = []): string {
  return ["board", ...[text, moves.join()].filter(Boolean).map(encodeURIComponent)].join("/");
}

export function readAddress(path: string[]): { editing: boolean; text: string; moves: Move[] } {
  const [first = EDIT, second = ""] = path.map(decoded);
  if (first === EDIT) return { editing: true, text: second, moves: [] };
  return { editing: false, text: first, moves: second.split(",").filter(Boolean) };
}
