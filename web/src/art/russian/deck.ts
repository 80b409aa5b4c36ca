/** The Russian deck's sixteen pictures. */

import { ACES } from "./aces.ts";
import { CLUBS } from "./courts/clubs.ts";
import { DIAMONDS } from "./courts/diamonds.ts";
import { HEARTS } from "./courts/hearts.ts";
import { SPADES } from "./courts/spades.ts";

/** Each card's drawing, as an SVG file that covers the whole card. */
export function russianDeck(): Map<string, string> {
  const root = 'xmlns="http://www.w3.org/2000/svg" viewBox="-250 0 500 700"';
  const pen = 'stroke-linecap="round" stroke-linejoin="round"';
  return new Map(
    Object.entries({ ...SPADES, ...HEARTS, ...CLUBS, ...DIAMONDS, ...ACES }).map(([card, draw]) => [
      card,
      `<svg ${root} ${pen}>${draw()}</svg>`,
    ]),
  );
}
