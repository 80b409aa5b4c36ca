/**
 * Smooth curves through points. "0,0 10,5 20,0! 20,30" bends through 10,5 and turns a corner at
 * the point marked "!". Semicolons part the curves of a set.
 */

export type Curve = string;

export interface Point {
  x: number;
  y: number;
}

/** A place on a curve: its heading in radians, and how far along it is, from 0 to 1. */
export interface Step extends Point {
  heading: number;
  along: number;
}

type Knot = Point & { corner: boolean };
type Bezier = [Point, Point, Point, Point];

const distance = (a: Point, b: Point): number => Math.hypot(b.x - a.x, b.y - a.y);
const bearing = (a: Point, b: Point): number => Math.atan2(b.y - a.y, b.x - a.x);

export function written({ x, y }: Point): string {
  return `${x.toFixed(1)},${y.toFixed(1)}`;
}

export function moved({ x, y }: Point, heading: number, length: number): Point {
  return { x: x + length * Math.cos(heading), y: y + length * Math.sin(heading) };
}

/** The point at `offset` to the right of a step. */
export function beside(step: Step, offset: number): Point {
  return moved(step, step.heading + Math.PI / 2, offset);
}

export function between(a: Point, b: Point, share: number): Point {
  return { x: a.x + (b.x - a.x) * share, y: a.y + (b.y - a.y) * share };
}

export function knots(curve: Curve): Knot[] {
  return curve
    .trim()
    .split(/\s+/)
    .map((word) => {
      const [, x, y, corner] = /^(-?[\d.]+),(-?[\d.]+)(!?)$/.exec(word) ?? [];
      if (!x || !y) throw new Error(`"${word}" is not a point, in the curve "${curve}"`);
      return { x: Number(x), y: Number(y), corner: corner === "!" };
    });
}

function beziers(curve: Curve, closed: boolean): Bezier[] {
  const all = knots(curve);
  const knot = (index: number): Knot => all.at(index % all.length) as Knot;
  const headings = all.map((here, index) => {
    if (here.corner || (!closed && (index === 0 || index === all.length - 1))) return undefined;
    const [before, after] = [bearing(knot(index - 1), here), bearing(here, knot(index + 1))];
    return Math.atan2(Math.sin(before) + Math.sin(after), Math.cos(before) + Math.cos(after));
  });
  return all.slice(0, closed ? undefined : -1).map((from, index) => {
    const to = knot(index + 1);
    const [chord, reach] = [bearing(from, to), distance(from, to) * 0.35];
    const [leaving, arriving] = [headings[index], headings[(index + 1) % all.length]];
    // A free end mirrors the other end, which makes the piece an arc.
    const start = leaving ?? 2 * chord - (arriving ?? chord);
    const end = arriving ?? 2 * chord - start;
    return [from, moved(from, start, reach), moved(to, end, -reach), to];
  });
}

/** The shortest path command that draws a piece to within a hair. */
function command([from, first, second, to]: Bezier): string {
  const HAIR = 0.9;
  const control = between(between(from, first, 1.5), between(to, second, 1.5), 0.5);
  if (distance(between(from, first, 1.5), control) > HAIR) {
    return `C${[first, second, to].map(written).join(" ")}`;
  }
  const straight = distance(control, between(from, to, 0.5)) < HAIR / 9;
  return straight ? `L${written(to)}` : `Q${written(control)} ${written(to)}`;
}

/** SVG path data for a curve or a set of curves. */
export function pathData(curves: Curve, closed = false): string {
  const data = curves.split(";").map((curve) => {
    const pieces = beziers(curve, closed).map(
      (piece, index) => (index ? "" : `M${written(piece[0])}`) + command(piece),
    );
    return pieces.join("") + (closed ? "Z" : "");
  });
  return data.join("");
}

function pointOn([a, b, c, d]: Bezier, t: number): Point {
  const middle = between(b, c, t);
  return between(between(between(a, b, t), middle, t), between(middle, between(c, d, t), t), t);
}

/** Evenly spaced steps from end to end: about `gap` apart, or `count` gaps in all. */
export function walk(curve: Curve, spacing: { gap: number } | { count: number }): Step[] {
  const FINE = 24;
  const chords = beziers(curve, false).flatMap((piece) =>
    Array.from({ length: FINE }, (_, index) => ({
      from: pointOn(piece, index / FINE),
      to: pointOn(piece, (index + 1) / FINE),
    })),
  );
  let length = 0;
  const measured = chords.map((chord) => {
    const start = length;
    length += distance(chord.from, chord.to);
    return { ...chord, start, end: length };
  });
  const count = "count" in spacing ? spacing.count : Math.max(1, Math.round(length / spacing.gap));
  return Array.from({ length: count + 1 }, (_, index) => {
    const along = index / count;
    const chord = measured.find(({ end }) => end >= along * length);
    if (!chord) throw new Error(`The curve "${curve}" needs two points`);
    const { from, to, start, end } = chord;
    const point = between(from, to, (along * length - start) / (end - start));
    return { ...point, heading: bearing(from, to), along };
  });
}

/** The curve that runs beside another, at `offset` to its right. */
export function parallel(curve: Curve, offset: number): Curve {
  return walk(curve, { gap: 14 })
    .map((step) => written(beside(step, offset)))
    .join(" ");
}

/** The outline round a spine, whose width changes along it. */
export function swollen(spine: Curve, width: (along: number) => number, count = 5): Curve {
  const steps = walk(spine, { count });
  const side = (sign: number): string[] =>
    steps.map(
      (step) => written(beside(step, (sign * width(step.along)) / 2)) + (step.along % 1 ? "" : "!"),
    );
  return [...side(1), ...side(-1).reverse()].join(" ");
}

/** The whole of a curve that is symmetric about x = 0, from the half that starts on that axis. */
export function symmetric(half: Curve): Curve {
  const right = knots(half);
  const left = right.filter(({ x }) => x !== 0).map((knot) => ({ ...knot, x: -knot.x }));
  return [...left.reverse(), ...right]
    .map((knot) => written(knot) + (knot.corner ? "!" : ""))
    .join(" ");
}

/** An arc round the origin. Angles are in degrees, clockwise from straight up. */
export function arc(radius: number, from: number, to: number): Curve {
  return Array.from({ length: 13 }, (_, index) => from + ((to - from) * index) / 12)
    .map((degrees) => written(moved({ x: 0, y: 0 }, ((degrees - 90) * Math.PI) / 180, radius)))
    .join(" ");
}

/** Points spread evenly round the origin, the first straight above it. */
export function ring(count: number, radius: number): Curve {
  return Array.from({ length: count }, (_, index) => 2 * Math.PI * (index / count - 0.25))
    .map((heading) => written(moved({ x: 0, y: 0 }, heading, radius)))
    .join(" ");
}
