/** How suits are drawn. */

import type { Suit } from "../game/boundary.ts";
import type { Settings } from "../settings/schema.ts";

/** Each outline fills a square of 100 units, centred on the origin. */
export const SUIT_PATHS: Record<Suit, string> = {
  S: "M0-49C9-32 44-12 44 11C44 25 34 33 23 33C15 33 8 29 4 22C5 34 9 42 17 48H-17C-9 42-5 34-4 22C-8 29-15 33-23 33C-34 33-44 25-44 11C-44-12-9-32 0-49Z",
  H: "M0 47C-9 31-46 7-46-19C-46-35-35-45-23-45C-12-45-3-38 0-27C3-38 12-45 23-45C35-45 46-35 46-19C46 7 9 31 0 47Z",
  C: "M-10-8A21.5 21.5 0 1 1 10-8L6-2L11-5A21.5 21.5 0 1 1 7 20L3 14C4 31 8 41 17 48H-17C-8 41-4 31-3 14L-7 20A21.5 21.5 0 1 1-11-5L-6-2Z",
  D: "M0-50Q18-22 40 0Q18 22 0 50Q-18 22-40 0Q-18-22 0-50Z",
};

const TWO_COLOURS = { S: "#1d1b22", H: "#c5202b", C: "#1d1b22", D: "#c5202b" };
const FOUR_COLOURS = { ...TWO_COLOURS, C: "#14753a", D: "#1459c2" };

/** The suit's ink on a card. */
export function suitColour(suit: Suit, face: Settings["face"]): string {
  return (face === "four-colour" ? FOUR_COLOURS : TWO_COLOURS)[suit];
}
