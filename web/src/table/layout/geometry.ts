/** Places on the table, in pixels from its top left corner inside the safe area. */

export interface Rect {
  x: number;
  y: number;
  width: number;
  height: number;
}

/** Where a card lies: its centre, its width, and its clockwise turn in degrees. */
export interface Pose {
  x: number;
  y: number;
  width: number;
  angle: number;
}

/** A card's height over its width. */
export const ASPECT = 1.4;

export function clamp(value: number, least: number, most: number): number {
  return Math.min(Math.max(value, least), most);
}

export function range(length: number): number[] {
  return Array.from({ length }, (_, index) => index);
}

export function bottomOf(rect: Rect): number {
  return rect.y + rect.height;
}

/** The box of a card, before it is turned. */
export function boxOf({ x, y, width }: Pose): Rect {
  return { x: x - width / 2, y: y - (width * ASPECT) / 2, width, height: width * ASPECT };
}

export function contains(rect: Rect, { x, y }: { x: number; y: number }): boolean {
  return x >= rect.x && x <= rect.x + rect.width && y >= rect.y && y <= bottomOf(rect);
}

/** Whether a card that lies at `pose`, turned as it is, covers the point. */
export function covers(pose: Pose, point: { x: number; y: number }): boolean {
  const [dx, dy, turn] = [point.x - pose.x, point.y - pose.y, (pose.angle * Math.PI) / 180];
  const [cos, sin] = [Math.cos(turn), Math.sin(turn)];
  const unturned = { x: pose.x + dx * cos + dy * sin, y: pose.y - dx * sin + dy * cos };
  return contains(boxOf(pose), unturned);
}

/** The candidate with the highest score; the earliest of equals. */
export function best<T>(candidates: T[], score: (candidate: T) => number): T {
  return candidates.reduce((leader, next) => (score(next) > score(leader) ? next : leader));
}
