/** The marks that every drawing is made of. Each returns SVG markup. */

import { createHash } from "node:crypto";
import { knots, pathData, swollen, walk, type Curve } from "./curve.ts";
import { INK } from "./inks.ts";

export type Markup = string;

export interface Placement {
  x?: number;
  y?: number;
  /** Degrees clockwise. */
  turn?: number;
  scale?: number;
  /** Mirrors left and right. */
  flip?: boolean;
}

export function group(...parts: Markup[]): Markup {
  return parts.join("");
}

export function place(placement: Placement, ...parts: Markup[]): Markup {
  const { x = 0, y = 0, turn = 0, scale = 1, flip = false } = placement;
  const shift = `translate(${x.toFixed(1)} ${y.toFixed(1)})`;
  const size = `scale(${flip ? -scale : scale} ${scale})`;
  return `<g transform="${shift} rotate(${turn.toFixed(0)}) ${size}">${group(...parts)}</g>`;
}

/** An element for others to refer to. Its id comes from its content, so a file holds it once. */
export function define(tag: string, attributes: string, content: Markup): [string, Markup] {
  const digest = createHash("sha256").update(tag + attributes + content);
  const id = `d${digest.digest("hex").slice(0, 8)}`;
  return [id, `<${tag} id="${id}" ${attributes}>${content}</${tag}>`];
}

/** The same drawing in several places. */
export function copies(placements: Placement[], ...parts: Markup[]): Markup {
  const [id, original] = define("g", "", group(...parts));
  const uses = placements.map((placement) => place(placement, `<use href="#${id}"/>`));
  return group(`<defs>${original}</defs>`, ...uses);
}

/** A drawing and its reflection in x = 0. */
export function pair(...parts: Markup[]): Markup {
  return copies([{}, { flip: true }], ...parts);
}

/** Copies turned about the origin, `count` to the full circle. */
export function wheel(count: number, ...parts: Markup[]): Markup {
  const turns = Array.from({ length: count }, (_, index) => ({ turn: (360 * index) / count }));
  return copies(turns, ...parts);
}

/** Copies about `gap` apart along a curve, each upright where the curve runs to the right. */
export function row(curve: Curve, gap: number, ...parts: Markup[]): Markup {
  const middles = walk(curve, { count: 2 * (walk(curve, { gap }).length - 1) })
    .filter((_, index) => index % 2)
    .map(({ x, y, heading }) => ({ x, y, turn: (heading * 180) / Math.PI }));
  return copies(middles, ...parts);
}

export function clipped(outline: Curve, ...parts: Markup[]): Markup {
  const [id, clip] = define("clipPath", "", `<path d="${pathData(outline, true)}"/>`);
  return `<defs>${clip}</defs><g clip-path="url(#${id})">${group(...parts)}</g>`;
}

/** A filled shape with an inked edge. */
export function shape(outline: Curve, fill: string, edge = 2): Markup {
  const stroke = `stroke="${INK}" stroke-width="${edge}"`;
  return `<path d="${pathData(outline, true)}" fill="${fill}" ${stroke}/>`;
}

/** Colour with no edge. */
export function tint(outline: Curve, fill: string, opacity = 1): Markup {
  return `<path d="${pathData(outline, true)}" fill="${fill}" fill-opacity="${opacity}"/>`;
}

/** A line of even width. `extra` is further attributes. */
export function line(curves: Curve, width = 1.4, colour = INK, extra = ""): Markup {
  const stroke = `stroke="${colour}" stroke-width="${width}"`;
  return `<path d="${pathData(curves)}" fill="none" ${stroke} ${extra}/>`;
}

/** Brush strokes, which swell in the middle and end in points. */
export function brush(curves: Curve, width = 2.4, colour = INK, opacity = 1): Markup {
  const strokes = curves
    .split(";")
    .map((spine) => swollen(spine, (along) => width * Math.abs(Math.sin(Math.PI * along)) ** 0.7));
  return tint(strokes.join(";"), colour, opacity);
}

export function dot(x: number, y: number, radius: number, fill: string, edge = 0): Markup {
  const stroke = edge ? `stroke="${INK}" stroke-width="${edge}"` : "";
  return `<circle cx="${x}" cy="${y}" r="${radius}" fill="${fill}" ${stroke}/>`;
}

/** Many dots as one element, which a browser sets up much faster than as many circles. */
export function dots(points: Curve, radius: number, fill: string, edge = 0): Markup {
  const [there, back] = [2, -2].map((reach) => `a${radius} ${radius} 0 0 0 ${reach * radius} 0`);
  const circles = knots(points).map(({ x, y }) => `M${x - radius} ${y}${there}${back}`);
  const stroke = edge ? `stroke="${INK}" stroke-width="${edge}"` : "";
  return `<path d="${circles.join("")}" fill="${fill}" ${stroke}/>`;
}

/** A shape filled with a repeating tile. */
export function tiled(outline: Curve, tile: Tile, turn = 0): Markup {
  const size = `width="${tile.width}" height="${tile.height}"`;
  const attributes = `${size} patternUnits="userSpaceOnUse" patternTransform="rotate(${turn})"`;
  const [id, pattern] = define("pattern", attributes, tile.drawing);
  return `<defs>${pattern}</defs>${tint(outline, `url(#${id})`)}`;
}

export interface Tile {
  width: number;
  height: number;
  drawing: Markup;
}
