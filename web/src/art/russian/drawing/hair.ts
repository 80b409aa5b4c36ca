/** Hair, beards and plaits. */

import { beside, between, swollen, walk, written, type Curve } from "./curve.ts";
import { brush, clipped, group, line, row, shape, tint, type Markup } from "./pen.ts";

export interface Hair {
  colour: string;
  dark: string;
  light: string;
}

export const WHITE_HAIR: Hair = { colour: "#efece6", dark: "#8d8a94", light: "#ffffff" };
export const GRIZZLED: Hair = { colour: "#55525f", dark: "#1f1b24", light: "#c9c8d2" };
export const RAVEN: Hair = { colour: "#332b38", dark: "#15101a", light: "#77738f" };
export const CHESTNUT: Hair = { colour: "#7c4724", dark: "#3e2012", light: "#bd8148" };
export const GINGER: Hair = { colour: "#cf6c28", dark: "#7c3413", light: "#f3ab5c" };
export const FLAXEN: Hair = { colour: "#ecc066", dark: "#9c6620", light: "#fdeab0" };

const GLINTS = 'stroke-dasharray="22 13 9 7"';

/** A mass of hair, combed in `count` strands that pass from one guide curve to the other. */
export function combed(outline: Curve, hair: Hair, guides: [Curve, Curve], count: number): Markup {
  const first = walk(guides[0], { count: 7 });
  const last = walk(guides[1], { count: 7 });
  const strand = (index: number, sway: number): Curve =>
    first
      .map((step, at) => {
        const point = between(step, last[at] ?? step, index / count);
        return written(beside({ ...step, ...point }, at % 2 ? sway : -sway));
      })
      .join(" ");
  const strands = (shift: number): Curve =>
    Array.from({ length: count + 1 }, (_, index) => strand(index + shift, 0.9)).join(";");
  return group(
    tint(outline, hair.colour),
    clipped(outline, line(strands(0), 1.2, hair.dark), line(strands(0.5), 1.2, hair.light, GLINTS)),
    shape(outline, "none", 1.8),
  );
}

/** Locks that end in a point. The root has no edge, so that it joins the hair behind. */
export function locks(spines: Curve, width: number, hair: Hair): Markup {
  const fullness = (along: number): number => width * Math.sin(Math.PI * (0.14 + 0.86 * along));
  const each = spines.split(";").map((spine) => {
    const edge = swollen(spine, fullness, 6);
    return group(
      tint(edge, hair.colour),
      line(edge, 1.4),
      brush(spine, width * 0.42, hair.light),
      line(spine, 0.8, hair.dark),
    );
  });
  return group(...each);
}

/** A row of tight curls. */
export function curls(curve: Curve, hair: Hair): Markup {
  return row(
    curve,
    11,
    shape("-8,0 -5,-6 2,-8 8,-2 6,5 -2,8", hair.colour, 1.4),
    brush("-5,1 -3,-4 3,-5", 2.2, hair.light),
    line("-2,7.5 3,4 4,-1 0,-2 -1,1.5", 1.1, hair.dark),
  );
}

/** A plait, drawn from its tip to its root. */
export function plait(curve: Curve, hair: Hair): Markup {
  const strand = (outline: Curve, middle: Curve): Markup =>
    group(
      shape(outline, hair.colour, 1.4),
      brush(middle, 3, hair.light),
      brush(middle, 1, hair.dark),
    );
  return row(
    curve,
    14,
    strand("-13,2! -5,-9 10,-11! 3,-1", "-10,0 -2,-6 8,-10"),
    strand("-6,-2! 2,9 17,11! 10,1", "-3,0 5,6 15,10"),
  );
}
