/**
 * Faces, with the origin on the line of the eyes and the chin near y = 58. A face in three-quarter
 * view looks to the right; flip it to look left.
 */

import { symmetric, type Curve } from "./curve.ts";
import { INK, SKIN, SKIN_LINE, SKIN_SHADE, WHITE } from "./inks.ts";
import { brush, clipped, define, dot, group, line, pair, place, shape, tint } from "./pen.ts";
import type { Markup } from "./pen.ts";

export interface Eyes {
  iris: string;
  /** 1 is wide awake, and 0.6 is half closed. */
  open: number;
  /** Where the irises stand, from -3 (left) to 3. */
  gaze: number;
  lashes?: boolean;
}

export interface Features {
  outline: Curve;
  eyes: Eyes;
  /** The near brow, from the nose outwards and relative to its eye. The other mirrors it. */
  brow: Curve;
  browWidth: number;
  browColour: string;
  nose: Curve;
  mouth: Markup;
  /** From 0 to 1. */
  blush: number;
  wrinkles?: Curve;
}

export const OUTLINES = {
  oval: "-42,-46! 35,-46! 38,-16 37,-2 38.5,13 33,33 21,50 9,56 -7,52 -28,37 -40,12",
  round: "-43,-46! 36,-46! 39,-16 38,-2 42,16 37,37 23,52 8,57 -12,54 -33,39 -43,12",
  square: "-43,-46! 37,-46! 40,-14 37.5,-2 40,12 35,34 28,53 14,61 -4,59 -32,42 -42,12",
  gaunt: "-42,-46! 36,-46! 40,-13 36,-2 40,10 33,28 27,50 12,62 -6,57 -31,36 -41,10",
};

export const NOSES = {
  fine: "15,-9 12.5,0 14.5,11 18.5,20.5 16,24.5 11,26",
  snub: "15,-8 12.5,1 14.5,11 20,18.5 18,24 11,26",
  straight: "15,-10 13,-1 17,11 22,22 18,26.5 11,27.5",
  hooked: "15,-9 13.5,-3 20,6 24.5,18 23,28 17,27.5 11,27",
  bulbous: "15,-9 13,0 16,9 23,17 23,25 17,29 10,27.5",
};

/** Age under the eyes and beside the nose. */
export const AGE = `-23,7 -15,10 -6,7.5;19,7.5 25,9.5 32,7;-27,1 -31,0 -35,-2;-27,4 -31,5 -34,8;
  0,18 -7,25 -11,33`;

/** An eye whose outer corner is on the left. */
function eye({ iris, open, lashes }: Eyes, gaze: number): Markup {
  const lid = `-11,0.5 -5.5,${-4.8 * open} 3,${-5.2 * open} 10,2`;
  const white = `-11,0.5! -5.5,${-4.8 * open} 3,${-5.2 * open} 10,2! 2,4.2 -5,3.8`;
  return group(
    tint("-13,-1! -6,-8.5 4,-9 12,-2 11,3!", SKIN_SHADE, 0.55),
    tint(white, WHITE),
    clipped(white, dot(gaze, -0.6, 4.9, iris, 0.8), dot(gaze, -0.6, 2.5, INK)),
    dot(gaze + 1.6, -1.4 * open, 1.05, WHITE),
    brush("-11,0.5 -5,4 2,4.4 10,2", 1.1, SKIN_LINE),
    brush(`-11,-3.5 -4,${-4.6 - 3.6 * open} 4,${-4.6 - 3.6 * open} 10,-2.5`, 1.1, SKIN_LINE),
    line(lid, 1.1),
    brush(lid, lashes ? 3 : 2.5),
    lashes ? brush("-5,-3 -10.5,-0.4 -15,-2.6", 2.4) : "",
  );
}

function cheek(x: number, y: number, radius: number, strength: number): Markup {
  const stop = (offset: number, opacity: number): Markup =>
    `<stop offset="${offset}" stop-color="#e8564e" stop-opacity="${opacity}"/>`;
  const [id, glow] = define("radialGradient", "", stop(0.15, strength * 0.6) + stop(1, 0));
  return `<defs>${glow}</defs>${dot(x, y, radius, `url(#${id})`)}`;
}

const UNDER_LIP = brush("-5,9 0,10 5,8.8", 2.4, SKIN_SHADE);

/** Closed lips, centred on the origin. `smile` lifts the corners. */
export function lips(colour: string, smile: number, fullness = 1): Markup {
  const [left, right] = [`-11,${-smile}`, `10,${-smile}`];
  const [top, bottom] = [-3.8 * fullness, 5.8 * fullness];
  return group(
    tint(
      `${left}! -3,${top} 0.5,${top + 1.3}! 3.6,${top} ${right}! 5,${bottom - 1} -4,${bottom - 0.6}`,
      colour,
    ),
    brush(`-13,${-smile - 0.8} -5,0.2 0.5,0.9 5,0.1 11.5,${-smile - 0.8}`, 1.7, "#571a1c"),
    brush(`-3,${bottom / 2} 0,${bottom / 2 + 0.4} 4,${bottom / 2}`, 1.3, WHITE, 0.5),
  );
}

/** A smile that shows the teeth. */
export function grin(): Markup {
  return group(
    tint("-14,-4! 0,-2.6 12,-4.5! 7,6.5 -5,7.5", "#d9746a"),
    shape("-14,-4! 0,-1 12,-4.5! 6,3.4 -5,4", WHITE, 1.2),
    brush("-13,-7 -16,-4.5 -16.5,-1", 1.3, SKIN_LINE),
  );
}

export function face(features: Features): Markup {
  const { outline, eyes, nose, blush, wrinkles } = features;
  const brow = brush(features.brow, features.browWidth, features.browColour);
  return group(
    tint(outline, SKIN),
    clipped(
      outline,
      tint(
        "-50,-50! 50,-50! 50,-21! 0,-25 -28,-19! -33,4 -28,28 -10,49 12,64! -50,64!",
        SKIN_SHADE,
        0.5,
      ),
      cheek(-17, 21, 18, blush),
      cheek(33, 20, 13, blush),
    ),
    shape(outline, "none", 1.8),
    place({ x: -13 }, eye(eyes, eyes.gaze), brow),
    `<g transform="translate(25.5) scale(-.8 1)">${eye(eyes, -eyes.gaze)}${brow}</g>`,
    brush("2,-8 6,4 6,14 2,23", 4.4, SKIN_SHADE, 0.5),
    brush("4,27 11,29.5 18,27", 3.4, SKIN_SHADE, 0.8),
    brush(nose, 2.1, "#5d2f26"),
    brush("4.5,18.5 1.6,23 4.5,26", 1.5, SKIN_LINE),
    brush("5.5,25 8.5,24.4 12,26.4", 2, "#5d2f26"),
    wrinkles ? brush(wrinkles, 1.2, SKIN_LINE) : "",
    place({ x: 10, y: 37.5 }, UNDER_LIP, features.mouth),
  );
}

/** A face seen from the front. `outline` is its right half, from the brow to the chin. */
export function fullFace(features: Omit<Features, "nose">): Markup {
  const { eyes, blush, wrinkles } = features;
  const outline = symmetric(features.outline);
  const brow = brush(features.brow, features.browWidth, features.browColour);
  return group(
    tint(outline, SKIN),
    clipped(
      outline,
      tint(
        "-50,-50! 50,-50! 50,-21! 0,-26 -30,-19! -35,4 -31,28 -18,48 0,64! -50,64!",
        SKIN_SHADE,
        0.5,
      ),
      pair(cheek(24, 21, 17, blush)),
    ),
    shape(outline, "none", 1.8),
    place({ x: -19 }, eye(eyes, eyes.gaze), brow),
    place({ x: 19, flip: true }, eye(eyes, -eyes.gaze), brow),
    brush("-6,-9 -4,4 -5,14 -7,22", 4.4, SKIN_SHADE, 0.7),
    brush("-6,27 0,29 6,27", 3.2, SKIN_SHADE, 0.8),
    brush("6,-9 4,2 5,17", 1.2, SKIN_LINE),
    pair(
      brush("6.5,18.5 8.6,22.5 6.5,25", 1.4, SKIN_LINE),
      brush("6.4,24 3.6,24 0,26.4", 1.9, "#5d2f26"),
    ),
    wrinkles ? pair(brush(wrinkles, 1.2, SKIN_LINE)) : "",
    place({ y: 37 }, UNDER_LIP, features.mouth),
  );
}

/** A face in profile, looking to the right. Its ear stands at x = -16. */
export function profile(features: Omit<Features, "nose" | "mouth">): Markup {
  const { outline, eyes } = features;
  const white = "13,0.5! 21,-4.2 30,-3! 29,3.6! 21,3.6";
  return group(
    tint(outline, SKIN),
    clipped(
      outline,
      tint("-50,-50! 50,-50! 50,-23! 8,-22 -6,2 -4,32 14,54 36,66! -50,66!", SKIN_SHADE, 0.5),
      cheek(16, 20, 18, features.blush),
      tint("31,39! 42,34! 48,36! 46,45! 37,44", "#d4736b"),
    ),
    shape(outline, "none", 1.9),
    tint("10,-1! 20,-9 33,-8! 31,2!", SKIN_SHADE, 0.6),
    tint(white, WHITE),
    clipped(white, dot(27.5, -0.4, 4.6, eyes.iris, 0.8), dot(28, -0.4, 2.4, INK)),
    brush("11,1 21,-4.2 32,-3", 2.8),
    brush("13,1 21,4 29,4;13,-4 21,-8 30,-6.5;37,16 33.5,21 36,25.5", 1.3, SKIN_LINE),
    brush("37,24.5 41,23 46,24.5;29,39 35,39.4 41,39", 2.1, "#5d2f26"),
    place({ x: 24 }, brush(features.brow, features.browWidth, features.browColour)),
    place({ x: 28 }, ear()),
  );
}

/** The near ear of a face in three-quarter view. */
export function ear(): Markup {
  return group(
    shape("-38,2! -43,-4 -49,-1 -49,10 -44,20 -38,20!", SKIN, 1.6),
    brush("-41,3 -45,1 -45.5,8 -41,14", 1.7, SKIN_LINE),
  );
}

export function neck(): Markup {
  return group(
    shape("-30,25! 22,35! 21,62 27,84! -4,96 -37,80! -30,58", SKIN, 1.8),
    tint("-29,30! 21,40! 20,64! 2,66 -18,58 -29,50!", SKIN_SHADE, 0.75),
  );
}
