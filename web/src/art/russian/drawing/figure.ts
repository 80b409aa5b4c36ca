/**
 * What the courts share. A card is 500 by 700, with x = 0 down its middle and y = 0 at its top.
 * The index takes the corner left of x = -105 and above y = 265.
 */

import { garment, type Cloth } from "./cloth.ts";
import { GOLD, INK, OCHRE } from "./inks.ts";
import { embroidered, jewelled, medallion, pearled, pearls } from "./jewels.ts";
import { brush, clipped, define, dot, group, line, place, type Markup } from "./pen.ts";

const UPPER_HALF = "-250,0! 250,0! 250,318! 212,318! 110,326 0,351 -110,376 -212,384! -250,384!";
const SASH = "-214,383 -110,375 0,350 110,325 214,317";

export const SHOULDERS = {
  king: "-208,400! -196,340 -168,294 -116,262 -52,214 60,204 126,218 162,252 186,300 196,340! 0,400!",
  queen:
    "-178,400! -160,340 -134,288 -98,262 -28,236 42,236 100,254 128,276 158,312 176,345! 0,400!",
  jack: "-182,400! -162,340 -138,288 -106,256 -30,228 42,228 104,246 130,272 156,310 180,345! 0,400!",
};

/** A drawing and its twin, turned about the middle of the card. */
function doubled(...parts: Markup[]): Markup {
  // Drawn in place, since a browser would also build a third, unseen one from `copies`.
  const [id, original] = define("g", "", group(...parts));
  return group(original, place({ y: 700, turn: 180 }, `<use href="#${id}"/>`));
}

/** Two rules round the corners that have no index. */
export function frame(): Markup {
  const rule = line("-100,13 221,13! 236,28! 236,424", 2.4, OCHRE);
  return doubled(rule, dot(-100, 13, 3.6, OCHRE), dot(236, 424, 3.6, OCHRE));
}

/** The whole card: a figure and its twin, with a sash to hide where they meet. */
export function court(sash: { ground: string; stone: string }, ...figure: Markup[]): Markup {
  return group(
    frame(),
    doubled(clipped(UPPER_HALF, ...figure)),
    embroidered(SASH, 17, sash.ground),
    doubled(place({ x: -211, y: 383, scale: 0.52 }, medallion(sash.stone, GOLD, sash.stone))),
    place({ y: 350, scale: 0.8 }, medallion(sash.ground, GOLD, sash.stone)),
  );
}

function cuff(stone: string): Markup {
  return pearled(jewelled, "-21,0 0,2 21,0", 14, stone);
}

/** The arm on the left, bent across the chest. Its hand's wrist is at the origin. */
export function bentArm(cloth: Cloth, stone: string, ...hand: Markup[]): Markup {
  const sleeve = "-186,400! -180,356 -158,330 -128,316 -98,299! -82,338! -100,362 -116,400!";
  return group(
    brush("-160,328 -126,311 -90,294", 16, INK, 0.28),
    garment(sleeve, cloth, "-158,332 -148,352 -152,376;-132,320 -122,340 -124,364"),
    place({ x: -78, y: 313, turn: -20 }, ...hand),
    place({ x: -88, y: 318, turn: 68 }, cuff(stone)),
  );
}

/** The arm on the right, raised. What it holds stands at the origin, which is (160, 236). */
export function raisedArm(cloth: Cloth, stone: string, ...held: Markup[]): Markup {
  const sleeve = "142,345! 148,308 159,282! 199,276! 206,302 204,345!";
  return group(
    place({ x: 160, y: 236 }, ...held),
    garment(sleeve, cloth, "172,292 166,306 166,322;192,290 196,304 194,318"),
    place({ x: 179, y: 279, turn: -8 }, cuff(stone)),
  );
}

/** The pearl net that hangs from a kokoshnik over the brow, in the face's coordinates. */
export function pearlNet(): Markup {
  const loops =
    "-44,-14 -34,-16 -32,-29! -23,-22 -15,-34! -5,-25 4,-35! 13,-25 21,-34! 28,-22 34,-29! 37,-18 43,-15";
  return pearls(loops, 3.4);
}
