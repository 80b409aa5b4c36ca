/** An upright phone or tablet: opponents, the bout, the hand and the action row, top to bottom. */

import { ASPECT, clamp, range, type Pose, type Rect } from "./geometry.ts";
import { shapeHand } from "./hand.ts";
import { bannerSpace, BAR, EDGE, FAN_REACH, FAN_RISE, handed, STOCK_SPAN } from "./zones.ts";
import type { Needs, SeatPlace, Zones } from "./zones.ts";

export function tallZones(needs: Needs): Zones {
  const unit = clamp(Math.min(needs.width / 420, needs.height / 800), 1, 1.7);
  const { floor: ceiling, opponents, ...top } = upperPart(needs, unit);
  const { self, ...bottom } = lowerPart(needs, unit, ceiling + bannerSpace(needs));
  const across = { x: EDGE, width: needs.width - 2 * EDGE };
  const y = ceiling + bannerSpace(needs);
  return {
    ...top,
    ...bottom,
    unit,
    seats: [self, ...opponents],
    banner: { ...across, y: ceiling, height: needs.bannerHeight },
    bout: { ...across, y, height: bottom.prompt.y - y },
    boutCardWidth: (needs.height < 720 ? 80 : 92) * unit,
    stackedActions: false,
    rail: null,
  };
}

/** The piles flank one or two opponents. With more they take a row, or else join the bar. */
function upperPart(needs: Needs, unit: number) {
  const { width, height, openHands } = needs;
  const roomy = unit > 1.1 || height / unit >= (openHands ? 860 : 740);
  const flanking = needs.opponents <= (openHands || roomy ? 1 : 2);
  const pile = flanking || roomy ? (flanking && roomy ? 54 : 46) * unit : 31;
  const margin = 12 * unit ** 2;
  const inset = flanking ? margin + pile * STOCK_SPAN : 2;
  const opponents = seatRow(needs, unit, inset, roomy);
  const openHeight = openHands ? (roomy ? 76 : 58) * unit : 0;
  const floor = Math.max(...opponents.map((seat) => seat.y + seat.height)) + openHeight;
  const row = { x: margin, y: BAR, width: width - 2 * margin, height: floor - BAR };
  const seated = { opponents, openHeight };
  if (flanking) return { ...seated, ...pilesIn(row, pile), floor };
  if (roomy) {
    const own = { ...row, y: floor, height: pile * ASPECT + EDGE };
    return { ...seated, ...pilesIn(own, pile), floor: floor + own.height };
  }
  const free = width - BAR - Math.max(needs.toolsWidth + EDGE, BAR) - 2 * EDGE;
  const span = Math.min(free, pile * 4);
  const bar = { x: BAR + EDGE + (free - span) / 2, y: 0, width: span, height: BAR };
  return { ...seated, ...pilesIn(bar, pile), floor };
}

function seatRow(needs: Needs, unit: number, inset: number, roomy: boolean): SeatPlace[] {
  const count = needs.opponents;
  const width = Math.min((needs.width - 2 * inset) / count, 200 * unit);
  const face = Math.min(Math.max(width * 0.58, 40), (roomy ? (count === 1 ? 74 : 62) : 50) * unit);
  // A lone opponent's cards have the middle of the bar to stand in, unless the tools reach it.
  const inBar = count === 1 && needs.toolsWidth + face * FAN_REACH < needs.width / 2;
  const top = BAR + (needs.openHands ? 10 : face * FAN_RISE) - (inBar ? 8 : 2);
  const narrow = width < 100 * unit;
  const height = face + (narrow && needs.badges ? 42 : 28) * unit;
  const arc = roomy && count > 2 && !needs.openHands ? 14 * unit : 0;
  return range(count).map((index) => {
    const offset = index - (count - 1) / 2;
    const y = top + arc * (offset / Math.max((count - 1) / 2, 1)) ** 2;
    const x = needs.width / 2 + (offset - 0.5) * width;
    return { x, y, width, height, face, narrow };
  });
}

function pilesIn(row: Rect, width: number): { stock: Pose; discard: Pose } {
  const y = row.y + row.height / 2;
  return {
    stock: { x: row.x + width / 2, y, width, angle: 0 },
    discard: { x: row.x + row.width - width * 0.7, y, width, angle: 0 },
  };
}

function lowerPart(needs: Needs, unit: number, ceiling: number) {
  const { width, height, footerHeight } = needs;
  const rowHeight = footerHeight || 52 * unit;
  const row = { x: EDGE + 2, y: height - rowHeight - EDGE - 2, height: rowHeight };
  const rowWidth = width - 2 * row.x;
  const floor = row.y - 10 * unit;
  const promptHeight = 48 * unit;
  const free = floor - promptHeight - ceiling;
  const room = { width: width - 8, height: Math.min(free * 0.38, 172 * unit) };
  const limits = { mostHeight: free * 0.62, mostCardWidth: 98 * unit, unit };
  const handShape = shapeHand(needs.handSize, { ...room, ...limits });
  const hand = { x: 4, y: floor - handShape.height, width: room.width, height: handShape.height };
  const line = { x: row.x, y: hand.y - promptHeight, width: rowWidth, height: promptHeight };
  // A footer takes the whole action row, so the viewer's own seat moves up beside the prompt.
  const shared = footerHeight ? line : { ...row, width: rowWidth };
  // At 390 px this holds a face and a name of 12 letters.
  const selfWidth = clamp(rowWidth - 192 * unit, rowWidth * 0.36, rowWidth * 0.48);
  const face = (footerHeight ? 38 : 46) * unit;
  const self = handed({ ...shared, width: selfWidth, face, beside: true }, needs);
  const rest = handed({ ...shared, x: row.x + selfWidth, width: rowWidth - selfWidth }, needs);
  const [prompt, actions] = footerHeight ? [rest, { ...row, width: rowWidth }] : [line, rest];
  return { self, prompt, actions, hand, handShape };
}
