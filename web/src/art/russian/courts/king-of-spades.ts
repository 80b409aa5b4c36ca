/** A dread tsar in ermine, with a staff. */

import { ermine, fur, garment, pomegranates, trellis } from "../drawing/cloth.ts";
import { symmetric } from "../drawing/curve.ts";
import { AGE, face, lips, NOSES, OUTLINES } from "../drawing/face.ts";
import { bentArm, court, raisedArm, SHOULDERS } from "../drawing/figure.ts";
import { combed, GRIZZLED, locks } from "../drawing/hair.ts";
import { fist, restingHand } from "../drawing/hands.ts";
import { BLACK, GOLD, INK, NAVY, RED, STEEL, TEAL, VIOLET, WHITE, WINE } from "../drawing/inks.ts";
import { band, brooch, drop, gem, pearls, rod } from "../drawing/jewels.ts";
import { dot, group, line, pair, place, row, shape, wheel } from "../drawing/pen.ts";

const robe = { ground: BLACK, weave: pomegranates(STEEL, RED) };
const sleeve = { ground: VIOLET, weave: trellis(NAVY, GOLD) };

const tooth = group(
  shape(symmetric("0,-26! 4,-19 10,-14 6,-7! 10,4!"), GOLD, 1.4),
  dot(0, -12, 3.2, TEAL, 1),
);

const crown = group(
  shape(symmetric("0,-116! 12,-100 36,-78 46,-44!"), WINE),
  drop(0, -124, 1.3, GOLD),
  pair(line("3,-110 12,-90 20,-50", 1.6, GOLD)),
  place({ y: -80, scale: 0.8 }, row("-40,3 0,0 40,3", 26, tooth)),
  band("-34,-76 0,-79 34,-76", 4, GOLD),
  ...[-42, 42, -22, 22, 0].map((x) => place({ x, y: -47, turn: x / 3.4, scale: 1.05 }, tooth)),
  fur("-52,-42 -26,-47 0,-48 26,-47 51,-42 52,-27 42,-23 0,-28 -44,-21 -53,-26", BLACK, STEEL),
);

const head = group(
  combed(
    "-40,-34! 42,-34! 48,10 44,48! -50,56! -56,10",
    GRIZZLED,
    ["-48,-30 -60,14 -58,56", "42,-30 48,10 44,48"],
    20,
  ),
  locks("-50,-20 -57,26 -66,62;-46,0 -49,36 -52,72", 15, GRIZZLED),
  face({
    outline: OUTLINES.gaunt,
    eyes: { iris: "#6d7f74", open: 0.7, gaze: -2.6 },
    brow: "14,-4 5,-9.5 -6,-15 -17,-12",
    browWidth: 5.6,
    browColour: INK,
    nose: NOSES.hooked,
    mouth: "",
    blush: 0.15,
    wrinkles: `${AGE};3,-20 4,-14 3,-8;10,-20 9,-14 10,-9;-31,12 -22,18 -17,30`,
  }),
  combed(
    "-42,-24! -36,6 -28,28 -12,38 10,33 28,33 38,18! 38,52 29,88 22,112 24,142! 8,120! 5,126! -12,96 -34,62 -46,20",
    GRIZZLED,
    ["-44,-10 -32,62 10,130", "39,18 33,76 24,140"],
    10,
  ),
  locks("-14,48 -6,80 8,112;20,50 20,78 16,112;6,50 9,84 18,126", 11, GRIZZLED),
  place({ x: 11, y: 40 }, lips("#b9675f", -2, 0.7)),
  locks("11,31 -2,34 -12,46 -17,68;14,31 25,34 32,46 33,66", 9, GRIZZLED),
  place({ x: -2 }, crown),
);

const staff = group(
  rod("0,70 0,-140", 8, BLACK),
  pearls("0,-46 0,-128", 3.4),
  ...[-36, -86, -132].map((y) => shape(`-9,${y} 0,${y - 7} 9,${y} 0,${y + 7}`, GOLD, 1.5)),
  place(
    { y: -146 },
    pair(
      shape("0,8! 14,2 26,-8 26,-20 18,-22! 24,-32 38,-26 40,-8 26,10 6,16!", GOLD, 1.7),
      dot(32, -14, 2.6, RED, 1),
    ),
    rod("0,-14 0,-50;-9,-40 9,-40", 4, GOLD),
    dot(0, -16, 11, GOLD, 1.6),
    brooch(0, 4, 5.5, VIOLET),
  ),
);

const cross = group(
  wheel(4, shape(symmetric("0,-20! 8,-17! 3,-3!"), GOLD, 1.4), dot(0, -22, 2.8, WHITE, 1)),
  gem(0, 0, 4, RED),
);

export const kingOfSpades = court(
  { ground: VIOLET, stone: RED },
  garment(SHOULDERS.king, robe, "-146,286 -138,304 -140,324"),
  garment("-50,220! 60,220! 60,370! -50,370!", { ground: WINE, weave: trellis(INK, GOLD) }),
  ermine("-44,200 -20,240 -32,290 -34,385! -92,390! -96,316 -118,278 -96,236"),
  ermine("50,196 104,208 142,240 118,286 112,350! 62,350! 58,290 34,240"),
  pearls("-24,250 -6,286 18,290 42,280 48,256", 5, GOLD),
  place({ x: 28, y: 302, scale: 0.8 }, cross),
  place({ x: 6, y: 152, scale: 1.04, flip: true }, head),
  bentArm(sleeve, TEAL, restingHand(TEAL)),
  raisedArm(sleeve, TEAL, staff, fist()),
);
