/** A warrior prince, with sword and shield. */

import { garment, pomegranates, scales, trellis } from "../drawing/cloth.ts";
import { ring, symmetric } from "../drawing/curve.ts";
import { face, lips, NOSES, OUTLINES } from "../drawing/face.ts";
import { court, raisedArm, SHOULDERS } from "../drawing/figure.ts";
import { CHESTNUT, combed, locks } from "../drawing/hair.ts";
import { fist } from "../drawing/hands.ts";
import {
  GOLD,
  NAVY,
  ORANGE,
  PALE_GOLD,
  RED,
  SILVER,
  STEEL,
  TEAL,
  WHITE,
  WINE,
} from "../drawing/inks.ts";
import {
  brooch,
  embroidered,
  gem,
  jewelled,
  lily,
  pearled,
  pearls,
  rod,
} from "../drawing/jewels.ts";
import { copies, dot, dots, group, line, pair, place, shape, tint, wheel } from "../drawing/pen.ts";

const armour = { ground: GOLD, weave: scales(WHITE) };
const cloak = { ground: ORANGE, weave: pomegranates(PALE_GOLD, WINE) };
const sleeve = { ground: TEAL, weave: trellis(NAVY, PALE_GOLD) };

const point = group(
  shape(symmetric("0,-40! 5,-31 13,-23 9,-12! 13,0!"), GOLD, 1.6),
  dot(0, -42, 3.6, WHITE, 1.2),
  gem(0, -20, 3, RED),
);

const crown = group(
  shape(symmetric("0,-122! 7,-104 32,-84 46,-44!"), SILVER),
  tint("1,-116! 7,-103 31,-84 45,-44! 22,-44! 17,-84", STEEL),
  pair(line("3,-106 16,-84 22,-50", 2.4, GOLD)),
  shape(symmetric("0,-124! 6,-106 17,-94! 0,-90"), GOLD, 1.5),
  gem(0, -119, 2.6, RED),
  copies(
    [-42, 42, -23, 23, 0].map((x) => ({ x, y: -43, turn: x * 0.62, scale: 1.12 })),
    point,
  ),
  pearled(jewelled, "-50,-32 0,-40 49,-33", 14, TEAL),
);

const head = group(
  locks(
    "42,-26 50,8 46,34 58,52;-48,-26 -60,8 -58,36 -72,54;-42,-20 -50,14 -46,42 -56,66",
    22,
    CHESTNUT,
  ),
  face({
    outline: OUTLINES.square,
    eyes: { iris: TEAL, open: 0.85, gaze: 2 },
    brow: "13,-7.5 4,-11.5 -7,-13.5 -17,-9",
    browWidth: 5.4,
    browColour: CHESTNUT.dark,
    nose: NOSES.straight,
    mouth: "",
    blush: 0.55,
    wrinkles: "-22,8 -14,10 -6,8;6,-19 7,-14 6,-9;0,19 -6,25 -9,31",
  }),
  combed(
    "-44,-28! -33,-24! -33,4 -24,26 -10,38 10,34 30,34 39,16! 43,42 38,68 16,88 -14,82 -38,58 -47,20",
    CHESTNUT,
    ["-46,-20 -42,50 -6,90", "41,10 42,54 22,88"],
    12,
  ),
  locks(
    "-38,26 -34,52 -20,74;36,34 37,58 28,78;-22,44 -16,68 -2,88;26,50 26,70 17,90;-2,52 1,72 8,94;12,52 13,70 10,86",
    13,
    CHESTNUT,
  ),
  place({ x: 11, y: 41 }, lips("#cf7468", 0, 0.9)),
  locks("11,31 -2,33 -14,40 -24,48;14,31 24,33 33,39 39,47", 11, CHESTNUT),
  place({ x: -2 }, crown),
);

const sword = group(
  shape(symmetric("0,-204! 12,-178! 14,-34!"), SILVER),
  tint("0,-201! 11,-178! 13,-34! 0,-34!", STEEL),
  line("0,-186 0,-140", 1.2),
  shape(symmetric("0,-150! 4,-136! 5,-36!"), GOLD, 1.1),
  pearls("0,-50 0,-130", 1.4, RED),
  rod("0,-30 0,30", 9, WINE),
  gem(-2, 35, 5, RED),
  shape(symmetric("0,-44! 10,-37 26,-38 36,-46! 40,-35 28,-27 0,-24"), GOLD),
  gem(0, -33, 4, RED),
);

const shield = group(
  dot(0, 0, 76, GOLD, 2.6),
  dot(0, 0, 62, RED, 1.6),
  dots(ring(24, 69), 3, WHITE, 1),
  wheel(8, place({ y: -18, scale: 0.95 }, lily(GOLD, TEAL))),
  brooch(0, 0, 11, TEAL),
);

export const kingOfDiamonds = court(
  { ground: TEAL, stone: RED },
  garment(SHOULDERS.king, armour),
  garment("124,218! 162,252 186,300 196,340! 112,340! 110,270", sleeve),
  jewelled("124,218 110,270 114,330", 14, RED),
  garment(
    "-208,400! -196,340 -168,294 -116,262 -52,212 40,206 70,214! 40,252 -6,286 -30,330 -36,400!",
    cloak,
    "30,246 -50,270 -110,310;-40,236 -110,266 -150,310",
  ),
  embroidered("74,216 40,254 -4,286 -26,326 -32,372", 12, WINE),
  place({ x: 2, y: 153, scale: 1.06 }, head),
  brooch(72, 226, 10, TEAL),
  place({ x: -108, y: 344 }, shield),
  raisedArm(sleeve, RED, sword, fist()),
);
