/** Hands. A part that holds something is drawn over it. */

import { beside, moved, walk, written, type Curve } from "./curve.ts";
import { RED, SKIN, SKIN_LINE, SKIN_SHADE } from "./inks.ts";
import { gem } from "./jewels.ts";
import { brush, group, line, shape, tint, type Markup } from "./pen.ts";

/** Fingers, each from its root to its tip. The root has no edge, so that it joins the hand. */
function fingers(spines: Curve, width: number, colour = SKIN): Markup {
  const each = spines.split(";").map((spine) => {
    const steps = walk(spine, { count: 4 });
    const side = (sign: number): string[] =>
      steps.map((step) => written(beside(step, sign * width * (0.5 - 0.12 * step.along))));
    const tip = steps.slice(-1).map((step) => written(moved(step, step.heading, width * 0.4)));
    const edge = [...side(1), ...tip, ...side(-1).reverse()].join(" ");
    return group(tint(edge, colour), line(edge, 1.4));
  });
  return group(...each);
}

/** A fist round an upright shaft at x = 0, with the wrist below at (18, 34). */
export function fist(colour = SKIN): Markup {
  return group(
    fingers("4,-8 -6,-19 -13,-19", 11, colour),
    shape("4,38! 2,24 -3,12 0,-14 12,-20 23,-12 29,4 30,20 33,34!", colour, 1.7),
    brush("23,-9 26,8 26,22 28,33", 5, SKIN_SHADE, 0.6),
    fingers(
      "10,18 -1,16 -9,19;12,9 -2,6 -13,10;13,-1 -2,-4 -15,1;13,-11 -1,-14 -14,-8",
      10,
      colour,
    ),
    brush("17,-13 19,-10 18,-7;17,-3 19,0 18,3;16,7 18,10 17,13", 1.2, SKIN_LINE),
  );
}

/** A hand laid flat, with the wrist at the origin and the fingers to the right. */
export function restingHand(stone = RED): Markup {
  return group(
    fingers("8,-6 20,-17 35,-22", 9.5),
    shape("-4,-11! 10,-11 22,-13 36,-11! 37,14! 20,16 8,12 -4,12!", SKIN, 1.7),
    brush("0,9 16,12 32,12", 5, SKIN_SHADE, 0.6),
    fingers("30,12 42,16 53,18;32,5 47,7 61,9;32,-2 49,-2 65,1;31,-9 47,-11 61,-9", 8),
    gem(43, 6.5, 2, stone),
  );
}

/** A lady's hand that pinches a stem at the origin, with the wrist below at (20, 44). */
export function pinchingHand(): Markup {
  return group(
    fingers("26,12 30,-3 25,-15", 7),
    fingers("22,10 20,-9 8,-17", 7.6),
    shape("10,48! 10,36 4,24 6,10 14,0 24,2 31,10 31,24 29,36 32,46!", SKIN, 1.6),
    brush("28,9 27,24 26,35 28,45", 4.4, SKIN_SHADE, 0.6),
    tint("9,6! 14,-2 21,0 28,2 29,10!", SKIN),
    fingers("18,8 9,-7 -4,-7", 8.2),
    fingers("12,28 2,17 -2,4", 8.8),
  );
}

/** A hand whose fingers stop the strings of `neck`, with the wrist below at (20, 44). */
export function frettingHand(neck: Markup): Markup {
  return group(
    fingers("4,0 -8,-16 -10,-33", 10),
    shape("8,48! 6,30 -4,12 0,-12 28,-22 36,0 33,24 34,46!", SKIN, 1.7),
    brush("32,0 29,24 30,44", 5, SKIN_SHADE, 0.6),
    neck,
    fingers("32,-2 35,-17 30,-29;23,0 25,-17 19,-30;14,4 14,-13 8,-25;4,9 2,-7 -4,-19", 8.6),
  );
}

/** A hand that carries something round, with the wrist at the origin and the load at (34, -26). */
export function cuppedHand(): Markup {
  return group(
    shape("-4,-11! 8,-12 20,-8 44,-2! 40,10 22,15 8,13 -4,12!", SKIN, 1.7),
    brush("0,9 18,12 36,8", 5, SKIN_SHADE, 0.6),
    fingers("34,8 51,3 61,-10;30,5 45,-2 53,-16;26,2 37,-6 42,-19;6,-4 12,-16 16,-28", 8.6),
  );
}

/** A hand from the left that closes on an upright thing at x = 0, with the wrist at (-24, 26). */
export function graspingHand(): Markup {
  return group(
    shape("-34,16! -25,2 -18,-12 -4,-14! -4,20! -14,26 -22,36!", SKIN, 1.7),
    brush("-24,32 -15,22 -4,18", 5, SKIN_SHADE, 0.6),
    fingers("-10,17 0,18 9,18;-11,9 2,8 13,10;-12,0 2,-1 14,2;-13,-8 0,-10 13,-7", 9.4),
    fingers("-22,2 -15,-15 -3,-21", 9.6),
  );
}
