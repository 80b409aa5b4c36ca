/** Brocade, fur and sleeves. */

import {
  beside,
  between,
  moved,
  pathData,
  ring,
  symmetric,
  walk,
  written,
  type Curve,
} from "./curve.ts";
import { GOLD, INK, STEEL, WHITE } from "./inks.ts";
import { brush, clipped, copies, dot, group, line, pair, shape, tiled, tint } from "./pen.ts";
import { dots, place, type Markup, type Tile } from "./pen.ts";

export interface Cloth {
  ground: string;
  weave?: Tile;
}

/** A tile that sets a motif in rows, every other one shifted by half. */
function staggered(width: number, height: number, ...motif: Markup[]): Tile {
  const corners = [0, width].flatMap((x) => [0, height].map((y) => ({ x, y })));
  const drawing = copies([...corners, { x: width / 2, y: height / 2 }], ...motif);
  return { width, height, drawing };
}

/** Pomegranates in a net of pointed arches. */
export function pomegranates(thread: string, seed: string): Tile {
  return staggered(
    44,
    60,
    pair(
      line("0,-30 6,-20 17,-11 22,0", 1.5, thread),
      tint("1,14! 9,11 14,2! 7,7;1,-7! 3,-12 7,-14! 5,-8", thread),
    ),
    tint(symmetric("0,-17! 2.5,-9 8,-1 5,7 0,9"), thread),
    tint(symmetric("0,-5! 3.6,1 0,5"), seed),
    dot(0, 18, 1.8, thread),
  );
}

export function daisies(petal: string, heart: string): Tile {
  const petals = dots(ring(6, 5.2), 2.8, petal);
  return staggered(34, 34, petals, dot(0, 0, 2.6, heart), dot(17, 0, 1.6, heart));
}

export function trellis(thread: string, knot: string): Tile {
  const cross = tint("0,-6! 1.5,-1.5! 5,0! 1.5,1.5! 0,6! -1.5,1.5! -5,0! -1.5,-1.5!", knot);
  return staggered(26, 34, line("-13,0 0,-17! 13,0", 1.2, thread), cross);
}

export function sprigs(thread: string, berry: string): Tile {
  return staggered(
    36,
    42,
    line("-3,11 0,2 0,-6", 1.3, thread),
    tint("0,5! 5,-2 11,-2! 7,4;0,5! -5,-2 -11,-2! -7,4", thread),
    dots("-4,-7 4,-7 0,-11", 2.4, berry),
  );
}

/** The plates of scale armour. */
export function scales(shine: string): Tile {
  return staggered(16, 20, line("-8,0 -5,7 0,10 5,7 8,0", 1.3), dot(0, 4, 1.8, shine));
}

/** A broad, faint line round an outline, which rounds the shape once it is clipped to it. */
function shade(outline: Curve, colour: string, opacity: number): Markup {
  const stroke = `stroke="${colour}" stroke-width="15" stroke-opacity="${opacity}"`;
  return `<path d="${pathData(outline, true)}" fill="none" ${stroke}/>`;
}

/** A piece of clothing, darker along its edge, with `folds` brushed in. */
export function garment(outline: Curve, { ground, weave }: Cloth, folds?: Curve): Markup {
  return group(
    tint(outline, ground),
    weave ? tiled(outline, weave) : "",
    clipped(outline, shade(outline, INK, 0.16)),
    folds ? brush(folds, 9, INK, 0.2) + brush(folds, 2.4) : "",
    shape(outline, "none", 2.6),
  );
}

/** The same outline, broken into tufts. It must run clockwise. */
function tufted(outline: Curve): Curve {
  const steps = walk(`${outline} ${outline.trim().split(/\s+/)[0]}`, { gap: 10 });
  return steps
    .slice(1)
    .flatMap((next, index) => {
      const root = steps[index] ?? next;
      const belly = beside({ ...root, ...between(root, next, 0.5) }, -1.8);
      const tip = moved(beside(next, -2.2 - (index % 3) * 0.7), next.heading, 2.6);
      return [`${written(beside(root, 1))}!`, written(belly), `${written(tip)}!`];
    })
    .join(" ");
}

/** Fur whose hairs lie at `turn` degrees from straight down. */
export function fur(outline: Curve, colour: string, shine: string, turn = 0): Markup {
  const hairs = staggered(
    19,
    22,
    brush("-5,-7 -5.5,0 -3,7;5,-2 6.5,3 5.5,9;-8,1 -8.5,5 -7,10", 1.1, shine, 0.8),
    brush("-1,-9 -1.5,-2 1,6;2.5,-9 2.6,-5 4,-1", 1.1, INK, 0.6),
  );
  return group(
    shape(tufted(outline), colour, 1.6),
    clipped(outline, place({ y: -4 }, tint(outline, shine, 0.3), shade(outline, colour, 0.8))),
    tiled(outline, hairs, turn),
  );
}

export function ermine(outline: Curve): Markup {
  const tails = staggered(
    38,
    52,
    tint("-1,-8! 1,-8! 3.4,2 2,13! -0.5,7! -2.5,10! -3.4,2", INK),
    tint("-1,-13! 1.6,-6! -1.8,-6!", GOLD),
    brush("14,-6 13,0 15,7;18,-2 17.6,2 19,6", 1.3, STEEL, 0.7),
  );
  return group(
    shape(tufted(outline), WHITE, 1.7),
    clipped(outline, shade(outline, STEEL, 0.3)),
    tiled(outline, tails),
  );
}
