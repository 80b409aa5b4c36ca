import { describe, expect, test } from "vitest";
import { placeBout } from "./bout.ts";
import { boxOf, contains, covers, range } from "./geometry.ts";
import { placeHand } from "./hand.ts";
import { arrange } from "./index.ts";
import { cornersWidth, LEAST_CARD, listSize } from "./open.ts";
import { speechZone } from "./speech.ts";
import { BAR, FAN_REACH, FAN_RISE, STOCK_SPAN } from "./zones.ts";

/** Phones with and without notches and browser bars, tablets, and desktop windows. */
const SCREENS = `320x568 360x640 375x553 390x664 390x763 390x844 430x932 600x600 768x1024 820x1180
  640x360 667x331 750x369 844x390 880x700 900x540 1024x768 1280x600 1440x900 2560x1080 3840x2160`
  .split(/\s+/)
  .map((size) => size.split("x").map(Number));

const PLAIN = {
  opponents: 1,
  handSize: 6,
  openHands: false,
  leftHanded: false,
  badges: false,
  toolsWidth: 132,
  bannerHeight: 0,
  footerHeight: 0,
};
const HOSTS = [
  {},
  { leftHanded: true, badges: true },
  { bannerHeight: 46 },
  { openHands: true, footerHeight: 76 },
];

function* tables(width, height) {
  for (const host of HOSTS)
    for (const opponents of [1, 2, 3, 4, 5, 6])
      for (const handSize of [0, 6, 9, 18, 40])
        yield { ...PLAIN, ...host, width, height, opponents, handSize };
}

const SLACK = 0.01;
const shrunk = ({ x, y, width, height }) => ({
  x: x + SLACK,
  y: y + SLACK,
  width: width - 2 * SLACK,
  height: height - 2 * SLACK,
});

function isInside(inner, outer) {
  const { x, y, width, height } = shrunk(inner);
  return contains(outer, { x, y }) && contains(outer, { x: x + width, y: y + height });
}

function overlap(first, second) {
  const [a, b] = [shrunk(first), shrunk(second)];
  return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
}

function parts(needs) {
  const { seats, stock, discard, banner, bout, prompt, hand, actions, openHeight } = arrange(needs);
  const withCards = (seat, index) => ({ ...seat, height: seat.height + (index ? openHeight : 0) });
  return Object.entries({
    leave: { x: 4, y: 4, width: 44, height: 44 },
    tools: { x: needs.width - needs.toolsWidth - 4, y: 4, width: needs.toolsWidth, height: 44 },
    stock: { ...boxOf(stock), width: stock.width * STOCK_SPAN },
    discard: boxOf(discard),
    ...{ bout, prompt, hand, actions },
    ...(needs.bannerHeight && { banner }),
    ...seats.map(withCards),
  });
}

describe.each(SCREENS)("at %i×%i", (width, height) => {
  test("every part is on the screen and has a place of its own", () => {
    const faults = [...tables(width, height)].flatMap((needs) =>
      parts(needs).flatMap(([name, rect], index, all) => {
        const fits = rect.height > 0 && isInside(rect, { x: 0, y: 0, width, height });
        const others = all.slice(0, index).filter(([, other]) => overlap(rect, other));
        const clashes = [...(fits ? [] : ["the edge"]), ...others.map(([other]) => other)];
        return clashes.map((other) => `${name} meets ${other}: ${JSON.stringify(needs)}`);
      }),
    );
    expect(faults.slice(0, 3)).toEqual([]);
  });

  test("what a player says covers no card and no button", () => {
    const faults = [...tables(width, height)].flatMap((needs) => {
      const zones = arrange(needs);
      const covered = parts(needs).filter(([name]) => /stock|discard|bout|hand|actions/.test(name));
      return zones.seats.filter((seat) => {
        const zone = speechZone(seat, zones, width);
        const fits = isInside(seat, zone) && isInside(zone, { x: 0, y: 0, width, height });
        return !fits || covered.some(([, rect]) => overlap(zone, rect));
      });
    });
    expect(faults.slice(0, 3)).toEqual([]);
  });

  test("the button, the seats and the stock stay put as the hand grows", () => {
    const fixed = (handSize) => {
      const { actions, seats, stock } = arrange({ ...PLAIN, width, height, handSize });
      return { actions, seats, stock };
    };
    expect(fixed(40)).toEqual(fixed(1));
    expect(fixed(1).actions.y).toBeGreaterThan(3 * BAR);
  });

  test("the centre of every card's showing strip is clear of the lifted cards in front", () => {
    for (const handSize of range(51)) {
      const { hand, handShape } = arrange({ ...PLAIN, width, height, handSize });
      const places = placeHand(handSize, handShape, hand);
      const lifted = places.map(({ pose, lift }) => boxOf({ ...pose, y: pose.y - lift }));
      const covered = places.filter(({ pose, showing }, index) => {
        const centre = { x: pose.x, y: boxOf(pose).y + showing / 2 };
        return lifted.slice(index + 1).some((box) => contains(box, centre));
      });
      expect(places).toHaveLength(handSize);
      expect(covered).toEqual([]);
      expect(lifted.filter((box) => !isInside(box, hand))).toEqual([]);
    }
  });

  test("any number of pairs lie apart, inside the bout's zone", () => {
    const { bout, boutCardWidth } = arrange({ ...PLAIN, width, height, opponents: 6 });
    for (const pairs of range(27)) {
      const cells = placeBout(pairs, bout, boutCardWidth).map(({ cell }) => cell);
      const clashes = (cell, index) => cells.slice(0, index).some((other) => overlap(cell, other));
      expect(cells).toHaveLength(pairs);
      expect(cells.filter((cell, index) => !isInside(cell, bout) || clashes(cell, index))).toEqual(
        [],
      );
    }
  });
});

test.each([
  [390, 844, 72],
  [390, 664, 72],
  [360, 640, 64],
])("at %i×%i a hand takes a row for each nine cards, %i px wide", (width, height, least) => {
  for (const handSize of range(28).slice(2)) {
    const { hand, handShape } = arrange({ ...PLAIN, width, height, handSize, opponents: 6 });
    const [before, last] = placeHand(handSize, handShape, hand).slice(-2);
    expect(handShape.rows).toBe(Math.ceil(handSize / 9));
    expect(handShape.cardWidth).toBeGreaterThanOrEqual(least);
    expect(last.pose.x - before.pose.x).toBeGreaterThanOrEqual(36 - SLACK);
  }
});

test.each([
  [360, 640],
  [390, 844],
  [844, 390],
])("at %i×%i six open hands of up to twelve cards can be read", (width, height) => {
  const { seats, openHeight } = arrange({ ...PLAIN, ...HOSTS[3], width, height, opponents: 6 });
  const zone = { ...seats[1], height: openHeight };
  expect(cornersWidth(2, zone, 1)).toBeGreaterThanOrEqual(LEAST_CARD);
  expect(listSize([2, 1, 2, 1], zone)).toBeGreaterThanOrEqual(14);
  expect(listSize([4, 3, 2, 3], zone)).toBeGreaterThanOrEqual(13);
});

test.each([
  [320, 568],
  [360, 640],
  [390, 844],
  [430, 932],
])("at %i×%i the tools leave a lone opponent's fan of cards clear", (width, height) => {
  for (const toolsWidth of [44, 88, 132, 176]) {
    const { y, face } = arrange({ ...PLAIN, width, height, toolsWidth }).seats[1];
    const [reach, rise] = [face * FAN_REACH, face * FAN_RISE];
    const fan = { x: width / 2 - reach, y: y - rise, width: 2 * reach, height: rise };
    const tools = { x: width - toolsWidth, y: 4, width: toolsWidth, height: 44 };
    expect(overlap(fan, tools), `${toolsWidth} px of tools`).toBe(false);
  }
});

test("on a phone's side a hint leaves the cards of a full table readable", () => {
  const needs = { ...PLAIN, width: 844, height: 390, opponents: 6, handSize: 18, bannerHeight: 60 };
  const { bout, boutCardWidth } = arrange(needs);
  expect(placeBout(6, bout, boutCardWidth)[0].alone.width).toBeGreaterThanOrEqual(34);
});

test("a card turned clockwise covers what lies right of its top, and not left of it", () => {
  const pose = { x: 0, y: 0, width: 100, angle: 6 };
  expect([-47, 53].map((x) => covers(pose, { x, y: -60 }))).toEqual([false, true]);
  expect([-53, 47].map((x) => covers(pose, { x, y: 60 }))).toEqual([true, false]);
});
