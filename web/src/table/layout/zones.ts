/** What the two arrangements of the table, tall and wide, are asked for and what they answer. */

import type { Pose, Rect } from "./geometry.ts";
import type { HandShape } from "./hand.ts";

export interface Needs {
  width: number;
  height: number;
  opponents: number;
  handSize: number;
  /** Every hand lies face up, as in a replay. */
  openHands: boolean;
  leftHanded: boolean;
  /** The host puts something beside each name. */
  badges: boolean;
  /** The measured sizes of what the host adds: 0 for what it does not. */
  toolsWidth: number;
  bannerHeight: number;
  footerHeight: number;
}

export interface SeatPlace extends Rect {
  /** The face's diameter. */
  face: number;
  /** The name stands beside the face, not under it. */
  beside?: boolean;
  /** Where the fan of cards behind the face points, in degrees clockwise from up. */
  heading?: number;
  /** Small print, and a badge goes under the name. */
  narrow?: boolean;
}

export interface Zones {
  /** How much larger than on a phone everything is drawn. */
  unit: number;
  /** Clockwise from the viewer, who is first. */
  seats: SeatPlace[];
  /** The height kept under each opponent for their open hand. */
  openHeight: number;
  stock: Pose;
  discard: Pose;
  /** Its height is the banner's own. */
  banner: Rect;
  bout: Rect;
  boutCardWidth: number;
  prompt: Rect;
  hand: Rect;
  handShape: HandShape;
  /** For the action button and the host's control beside it, or for the host's footer. */
  actions: Rect;
  /** Too narrow for two controls side by side. */
  stackedActions: boolean;
  /** The line that the players sit around, on a screen with room for one. */
  rail: (Rect & { radius: number }) | null;
}

/** The height of the bar with the leave button and the host's tools. */
export const BAR = 52;
export const EDGE = 8;
/** How far the cards behind a face stand above it, in faces. */
export const FAN_RISE = 0.42;
/** How far they spread to each side of its middle, in faces. */
export const FAN_REACH = 0.9;
/** The stock with the trump lying across it, in card widths. */
export const STOCK_SPAN = 1.85;

/** The same place for the other thumb. */
export function handed<Place extends Rect>(place: Place, needs: Needs): Place {
  return needs.leftHanded ? { ...place, x: needs.width - place.x - place.width } : place;
}

export function bannerSpace(needs: Needs): number {
  return needs.bannerHeight > 0 ? needs.bannerHeight + 4 : 0;
}
