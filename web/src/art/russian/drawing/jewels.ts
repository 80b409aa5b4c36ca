/** Pearls, stones, braid and the plants of folk ornament. */

import {
  arc,
  beside,
  moved,
  parallel,
  ring,
  swollen,
  symmetric,
  walk,
  written,
  type Curve,
} from "./curve.ts";
import { GOLD, INK, OCHRE, PALE_GOLD, WHITE } from "./inks.ts";
import { copies, dot, dots, group, line, pair, place, row, shape, tint, wheel } from "./pen.ts";
import type { Markup } from "./pen.ts";

/** Strings of beads. They are dashes of no length, which cost far less than circles. */
export function pearls(curves: Curve, size = 5, colour = WHITE): Markup {
  const dashes = `stroke-dasharray="0 ${size + 1}"`;
  return group(line(curves, size + 2, INK, dashes), line(curves, size, colour, dashes));
}

/** A round stone in a gold setting. */
export function gem(x: number, y: number, radius: number, colour: string): Markup {
  return group(
    dot(x, y, radius + 2.6, GOLD, 1.2),
    dot(x, y, radius, colour, 1),
    dot(x - radius / 3, y - radius / 3, radius / 3.6, WHITE),
  );
}

/** A stone ringed with pearls. */
export function brooch(x: number, y: number, radius: number, colour: string): Markup {
  const beads = dots(ring(Math.round(radius + 5), radius + 5), 2.7, WHITE, 1);
  return place({ x, y }, beads, gem(0, 0, radius, colour));
}

/** A pendant that hangs from its point. */
export function drop(x: number, y: number, scale: number, colour: string): Markup {
  return place(
    { x, y, scale },
    shape(symmetric("0,0! 5,10 0,15"), colour, 1.2),
    dot(-1.5, 9.5, 1.2, WHITE),
  );
}

/** A flat strip with inked edges and square ends. */
export function band(curve: Curve, width: number, colour: string): Markup {
  const square = 'stroke-linecap="butt"';
  return group(line(curve, width + 3.2, INK, square), line(curve, width, colour, square));
}

/** A rod with round ends. */
export function rod(curves: Curve, width: number, colour: string): Markup {
  return group(line(curves, width + 3, INK), line(curves, width, colour));
}

/** Twisted cord. */
export function cord(curves: Curve, width = 4, colour = GOLD): Markup {
  const twists = `stroke-linecap="butt" stroke-dasharray="1.2 3.4"`;
  return group(rod(curves, width, colour), line(curves, width, OCHRE, twists));
}

/** A gold border set with stones and pearls. */
export function jewelled(curve: Curve, width: number, stone: string, ground = GOLD): Markup {
  const setting = place(
    { scale: width / 16 },
    shape("-10,0! -4,-6! 2,0! -4,6!", stone, 1.1),
    dots("7,-3.2 7,3.2", 2.5, WHITE, 0.9),
  );
  return group(band(curve, width, ground), row(curve, width * 1.4, setting));
}

/** A border embroidered with a running vine, between two gold edges. */
export function embroidered(curve: Curve, width: number, ground: string, thread = GOLD): Markup {
  const scroll = place(
    { scale: width / 18 },
    line(
      "-10,4 -3,5.5 5,3 7,-3 2,-6 -2,-3 1,0;3,4.4 10,4;-9,3 -9,-2 -6.5,-6! -6,-2 -9,3",
      1.7,
      thread,
    ),
    dot(1.6, -1.6, 2, WHITE),
  );
  return group(
    band(curve, width + 8, GOLD),
    band(curve, width, ground),
    row(curve, width * 1.1, scroll),
  );
}

type Border = (curve: Curve, width: number, colour: string, second?: string) => Markup;

/** A border between two strings of pearls. */
export function pearled(border: Border, ...layout: Parameters<Border>): Markup {
  const [curve, width] = layout;
  const offset = width / 2 + 3;
  const strings = `${parallel(curve, offset)};${parallel(curve, -offset)}`;
  return group(border(...layout), pearls(strings, 4.4));
}

/** A leaf, a petal or a feather, on its spine. */
export function leaf(spine: Curve, width: number, colour: string, vein = INK): Markup {
  const outline = swollen(spine, (along) => width * Math.abs(Math.sin(Math.PI * along ** 0.85)));
  return group(shape(outline, colour, 1.3), line(spine, 0.9, vein));
}

/** A flower of radius 20, seen from above. */
export function rosette(petal: string, heart: string, count = 8): Markup {
  return group(
    wheel(count, shape(symmetric("0,-21 6.5,-15 0,-2!"), petal, 1.3)),
    dots(ring(count, 12), 1.8, PALE_GOLD),
    gem(0, 0, 4, heart),
  );
}

/** The krin, a three-petalled lily, 40 high and standing on the origin. */
export function lily(petal: string, heart: string): Markup {
  return group(
    pair(shape("1,0! 3,-14 11,-24 20,-21 20,-12 14,-10! 14,-15 10,-13 7,0!", petal, 1.3)),
    shape(symmetric("0,-42! 4,-34 8,-24 3,-10 0,0!"), petal, 1.3),
    tint(symmetric("0,-32! 3.6,-23 0,-13!"), heart),
    rod("-7,-3 7,-3", 3, heart),
  );
}

/** A round plaque of radius 30. */
export function medallion(ground: string, petal: string, heart: string): Markup {
  return group(
    dot(0, 0, 30, GOLD, 2),
    dot(0, 0, 22, ground, 1.2),
    pearls(arc(26, 0, 350), 4.4),
    place({ scale: 0.92 }, rosette(petal, heart)),
  );
}

/** An ostrich feather, from its quill to its tip. */
export function plume(spine: Curve, colour: string, width = 24): Markup {
  const steps = walk(spine, { gap: 8 });
  const half = (along: number): number => (width / 2) * Math.sin(Math.PI * along ** 1.3) + 1;
  const barbs = steps.slice(1, -1).flatMap((step) =>
    [-1, 1].map((side) => {
      const tip = moved(beside(step, side * half(step.along)), step.heading, 10);
      return `${written(step)} ${written(beside(step, side * half(step.along) * 0.5))} ${written(tip)}`;
    }),
  );
  const vane = swollen(spine, (along) => 1.5 * half(along), 8);
  return group(
    rod(barbs.join(";"), 5, colour),
    tint(vane, colour),
    line(barbs.join(";"), 0.7, OCHRE),
    line(spine, 1.4),
  );
}

/** The corded fastenings across a kaftan's chest, one at each of `rows`. */
export function frogging(rows: number[], reach: number, colour: string): Markup {
  return copies(
    rows.map((y) => ({ y })),
    pair(
      cord(`0,0 ${reach - 12},-1`, 5, colour),
      shape(`${reach - 14},-1! ${reach - 4},-7 ${reach + 6},-1! ${reach - 4},5`, colour, 1.3),
    ),
    dot(0, 0, 4.6, WHITE, 1.3),
  );
}

/** A bunch of seven berries. */
export function berries(x: number, y: number, colour: string): Markup {
  const bunch = `${ring(6, 12)} 0,0`;
  return place(
    { x, y },
    dots(bunch, 6.2, colour, 1.3),
    place({ x: -2, y: -2 }, dots(bunch, 1.7, WHITE)),
  );
}
