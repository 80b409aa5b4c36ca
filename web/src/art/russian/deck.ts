/** The Russian deck's sixteen pictures. */

import { ACES } from "./aces.ts";
import { jackOfClubs } from "./courts/jack-of-clubs.ts";
import { jackOfDiamonds } from "./courts/jack-of-diamonds.ts";
import { jackOfHearts } from "./courts/jack-of-hearts.ts";
import { jackOfSpades } from "./courts/jack-of-spades.ts";
import { kingOfClubs } from "./courts/king-of-clubs.ts";
import { kingOfDiamonds } from "./courts/king-of-diamonds.ts";
import { kingOfHearts } from "./courts/king-of-hearts.ts";
import { kingOfSpades } from "./courts/king-of-spades.ts";
import { queenOfClubs } from "./courts/queen-of-clubs.ts";
import { queenOfDiamonds } from "./courts/queen-of-diamonds.ts";
import { queenOfHearts } from "./courts/queen-of-hearts.ts";
import { queenOfSpades } from "./courts/queen-of-spades.ts";

const COURTS = {
  KS: kingOfSpades,
  QS: queenOfSpades,
  JS: jackOfSpades,
  KH: kingOfHearts,
  QH: queenOfHearts,
  JH: jackOfHearts,
  KC: kingOfClubs,
  QC: queenOfClubs,
  JC: jackOfClubs,
  KD: kingOfDiamonds,
  QD: queenOfDiamonds,
  JD: jackOfDiamonds,
};
const ROOT = 'xmlns="http://www.w3.org/2000/svg" viewBox="-250 0 500 700"';
const PEN = 'stroke-linecap="round" stroke-linejoin="round"';

/** Each card's drawing, as an SVG file that covers the whole card. */
export function russianDeck(): Map<string, string> {
  const drawings = Object.entries({ ...COURTS, ...ACES });
  return new Map(drawings.map(([card, drawing]) => [card, `<svg ${ROOT} ${PEN}>${drawing}</svg>`]));
}
