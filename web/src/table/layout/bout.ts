/** The pairs of a bout, in the grid that gives them the largest cards. */

import { ASPECT, best, range, type Pose, type Rect } from "./geometry.ts";

/** How far the beating card is shifted, in card widths, so that the index under it shows. */
const SHIFT = { x: 0.42, y: 0.14 };
const CELL = { width: 1 + SHIFT.x + 0.22, height: ASPECT + SHIFT.y + 0.14 };

export interface PairPlace {
  /** The attack card while it is unbeaten. */
  alone: Pose;
  under: Pose;
  over: Pose;
  /** Where a dragged card counts as dropped on this pair. */
  cell: Rect;
}

export function placeBout(pairs: number, zone: Rect, mostCardWidth: number): PairPlace[] {
  if (pairs === 0) return [];
  const grids = range(pairs).map((index) => {
    const rows = index + 1;
    const columns = Math.ceil(pairs / rows);
    const fit = Math.min(zone.width / (columns * CELL.width), zone.height / (rows * CELL.height));
    return { rows, columns, width: Math.min(fit, mostCardWidth) };
  });
  // Another row must earn its place: cards that change rows are harder to follow.
  const { rows, columns, width } = best(grids, (grid) => grid.width * 0.78 ** grid.rows);
  return range(pairs).map((index) => {
    const row = Math.floor(index / columns);
    const length = Math.min(columns, pairs - row * columns);
    const x = zone.x + zone.width / 2 + ((index % columns) - (length - 1) / 2) * CELL.width * width;
    const y = zone.y + zone.height / 2 + (row - (rows - 1) / 2) * CELL.height * width;
    return pairAt(x, y, width);
  });
}

/** A card is held up at the zone's edge, on its owner's side, to hide little of the bout. */
export function placeDisplay(zone: Rect, width: number, isNear: boolean): Pose {
  const inset = (width * ASPECT) / 2;
  const y = zone.y + (isNear ? zone.height - inset : inset);
  return { x: zone.x + zone.width / 2, y, width, angle: 0 };
}

function pairAt(x: number, y: number, width: number): PairPlace {
  const [dx, dy] = [(SHIFT.x * width) / 2, (SHIFT.y * width) / 2];
  const [across, down] = [CELL.width * width, CELL.height * width];
  return {
    alone: { x, y, width, angle: 0 },
    under: { x: x - dx, y: y - dy, width, angle: -2 },
    over: { x: x + dx, y: y + dy, width, angle: 4 },
    cell: { x: x - across / 2, y: y - down / 2, width: across, height: down },
  };
}
