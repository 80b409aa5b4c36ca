/** A hostess with a goblet and a sprig of rowan. */

import { daisies, fur, garment, pomegranates, sprigs } from "../drawing/cloth.ts";
import { arc, symmetric } from "../drawing/curve.ts";
import { face, lips, neck, NOSES, OUTLINES } from "../drawing/face.ts";
import { bentArm, court, pearlNet, raisedArm, SHOULDERS } from "../drawing/figure.ts";
import { CHESTNUT, combed } from "../drawing/hair.ts";
import { graspingHand, pinchingHand } from "../drawing/hands.ts";
import {
  GOLD,
  GREEN,
  LEAF,
  LINEN,
  OCHRE,
  PALE_GOLD,
  RED,
  SABLE,
  WHITE,
  WINE,
  WOOD,
} from "../drawing/inks.ts";
import {
  berries,
  brooch,
  drop,
  gem,
  jewelled,
  leaf,
  lily,
  pearls,
  rod,
} from "../drawing/jewels.ts";
import { dot, group, line, pair, place, row, shape, tint } from "../drawing/pen.ts";

const jacket = { ground: GREEN, weave: pomegranates(PALE_GOLD, RED) };
const sleeve = { ground: LINEN, weave: sprigs(LEAF, GREEN) };

const kokoshnik = place(
  { x: -2, y: -26 },
  shape(`${arc(94, -112, 112)}! 0,30!`, GREEN),
  row(
    arc(92, -112, 112),
    19,
    shape(symmetric("0,-11 8,-6 10,4!"), GOLD, 1.4),
    dot(0, -4, 2.6, RED, 0.8),
  ),
  pearls(arc(87, -112, 112), 5.4),
  row(arc(56, -104, 104), 29, place({ scale: 0.66 }, lily(GOLD, RED))),
  pearls(arc(55, -108, 108), 4.6),
  shape(`${arc(51, -108, 108)}! 0,30!`, WINE, 1),
  row(arc(37, -70, 70), 18, gem(0, 0, 2.6, GREEN)),
);

const head = group(
  neck(),
  kokoshnik,
  face({
    outline: OUTLINES.round,
    eyes: { iris: SABLE, open: 0.85, gaze: 1.6, lashes: true },
    brow: "11,-11 2,-15 -8,-14 -16,-8",
    browWidth: 3.4,
    browColour: CHESTNUT.dark,
    nose: NOSES.snub,
    mouth: lips(RED, 3.4, 1.05),
    blush: 1.2,
    wrinkles: "-5,30 -7.5,34 -7,38;25,30 26.5,33 26,37",
  }),
  combed(
    "-44,-40! 40,-40! 41,-6! 32,-24 4,-32 -28,-22 -40,8! -49,-10",
    CHESTNUT,
    ["4,-34 -28,-22 -40,8", "-20,-46 -46,-30 -48,0"],
    4,
  ),
  jewelled("-50,-20 -30,-40 2,-46 30,-40 46,-22", 13, RED),
  pearlNet(),
  ...[-47, 45].map((x) =>
    group(pearls(`${x},-8 ${x},22`, 4), brooch(x, 30, 3.4, GREEN), drop(x, 41, 0.8, WHITE)),
  ),
);

const goblet = group(
  rod("0,20 0,-40", 5, GOLD),
  shape(symmetric("0,14! 6,20 19,27! 0,30"), GOLD, 1.6),
  place(
    { y: -38 },
    shape(symmetric("0,-62! 30,-62! 25,-44 27,-24 18,-7 0,2"), GOLD),
    tint("18,-61! 29,-61! 24,-44 26,-24 17,-8 4,0! 17,-22", OCHRE, 0.55),
    shape("-30,-62 0,-69 30,-62 0,-56", WINE, 1.8),
    pair(line("3,0 8,-12 9,-24;8,-2 19,-14 20,-25", 1.2)),
    jewelled("-26,-37 0,-33 26,-37", 13, GREEN),
    gem(0, 6, 4, RED),
  ),
);

const rowan = group(
  rod("0,30 0,-20 4,-44", 2.4, SABLE),
  leaf("0,-22 -14,-32 -22,-50", 11, LEAF),
  leaf("2,-24 18,-26 32,-36", 11, LEAF),
  berries(4, -48, RED),
);

export const queenOfClubs = court(
  { ground: WINE, stone: GREEN },
  garment("-72,150! -88,205 -110,256 -130,300! 134,290! 112,226 92,150!", {
    ground: WHITE,
    weave: daisies(PALE_GOLD, LEAF),
  }),
  garment(SHOULDERS.queen, sleeve),
  garment("-104,266! -28,236 42,236 106,256! 104,300 116,370! -100,390! -94,310", jacket),
  place({ x: 8, y: 160, scale: 1.03, flip: true, turn: -3 }, head),
  shape("-24,236! 10,246 46,236! 40,280! 8,300! -24,280!", WHITE),
  pearls("-20,234 10,246 44,234;-20,243 10,256 44,243", 5),
  pearls("-20,252 10,268 42,252", 6, RED),
  fur(
    "-30,228 -20,262 8,286! 38,262 50,228 94,248 70,282 24,306 22,360! -8,360! -8,306 -54,286 -84,254",
    SABLE,
    WOOD,
  ),
  brooch(8, 294, 6, RED),
  bentArm(
    sleeve,
    RED,
    place({ x: 28, y: -12, turn: 24, scale: 0.82 }, place({ turn: -14 }, rowan), graspingHand()),
  ),
  raisedArm(sleeve, RED, place({ y: -6 }, goblet, pinchingHand())),
);
