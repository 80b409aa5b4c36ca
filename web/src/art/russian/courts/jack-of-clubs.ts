/** An archer. */

import { fur, garment, sprigs, trellis } from "../drawing/cloth.ts";
import { symmetric } from "../drawing/curve.ts";
import { face, lips, neck, NOSES, OUTLINES } from "../drawing/face.ts";
import { bentArm, court, raisedArm, SHOULDERS } from "../drawing/figure.ts";
import { CHESTNUT, combed } from "../drawing/hair.ts";
import { fist, graspingHand } from "../drawing/hands.ts";
import {
  GOLD,
  GREEN,
  LEAF,
  LINEN,
  ORANGE,
  PALE_GOLD,
  PINE,
  RED,
  SILVER,
  WHITE,
  WINE,
  WOOD,
} from "../drawing/inks.ts";
import { cord, embroidered, gem, leaf, pearls, rod } from "../drawing/jewels.ts";
import { brush, copies, group, line, pair, place, shape, tint } from "../drawing/pen.ts";

const kaftan = { ground: GREEN, weave: sprigs(LEAF, PALE_GOLD) };
const sleeve = { ground: WINE, weave: trellis(RED, GOLD) };

const cap = group(
  leaf("-30,-52 -52,-84 -62,-126", 17, ORANGE),
  leaf("-34,-50 -62,-72 -80,-102", 13, GOLD),
  garment(
    "-42,-40! -34,-74 -12,-100 8,-108 26,-84 38,-44!",
    { ground: GREEN },
    "4,-102 -4,-78 -2,-56",
  ),
  shape("-50,-22! -54,-52! -20,-56 8,-58! 14,-38! 20,-58! 48,-54! 43,-28! 0,-32", GOLD),
  pearls("-48,-47 -20,-51 4,-52;24,-52 43,-49", 3.6),
  embroidered("-50,-27 -4,-36 44,-32", 7, WINE),
  gem(-34, -44, 4, RED),
);

const head = group(
  neck(),
  face({
    outline: OUTLINES.square,
    eyes: { iris: "#5f7a3a", open: 0.75, gaze: -2.8 },
    brow: "12,-8 3,-11.5 -7,-13 -16,-10",
    browWidth: 4.4,
    browColour: CHESTNUT.dark,
    nose: NOSES.straight,
    mouth: place({ y: 2 }, lips("#cf7468", 0.8, 0.75)),
    blush: 0.5,
    wrinkles: "12,52 12.5,55 12,58",
  }),
  brush("11,31.5 2,32.5 -8,37;14,31.5 21,32.5 28,36", 3.6, CHESTNUT.colour),
  combed(
    "-48,-34! 44,-36! 47,-10 44,14! 39,-4 36,-20! 20,-22! 16,-26! 12,-21! -12,-20! -16,-25! -20,-19! -31,-17! -32,6 -30,26! -44,30 -58,24! -57,-6",
    CHESTNUT,
    ["-50,-36 -58,-4 -56,30", "42,-38 47,-10 44,20"],
    18,
  ),
  place({ turn: -4 }, cap),
);
const stave = "34,-196 20,-176 0,-140 -8,-96 2,-46 0,0 2,40 -4,80";

const bow = group(
  line("30,-188 34,80", 1.4),
  rod(stave, 10, RED),
  line(stave, 2, PALE_GOLD),
  cord("34,-196 27,-185;-6,-122 -8,-104;2,-50 1,-26", 11),
);

const arrow = group(
  rod("0,0 0,-112", 2.6, WOOD),
  pair(
    shape("1,-74! 9,-86! 9,-112! 1,-102!", WHITE, 1.2),
    tint("2,-84! 8,-93! 8,-101! 2,-92!", RED),
  ),
);

const arrowhead = group(
  rod("0,-50 0,80", 3.4, PALE_GOLD),
  shape(symmetric("0,74! 8,84! 0,110!"), SILVER, 1.5),
  line("0,76 0,104", 1),
);

export const jackOfClubs = court(
  { ground: PINE, stone: RED },
  copies(
    [
      { x: 74, y: 268, turn: 2 },
      { x: 76, y: 272, turn: 20 },
      { x: 76, y: 262, turn: 11 },
    ],
    arrow,
  ),
  embroidered("68,216 110,224", 13, WINE),
  shape("70,226! 107,233! 100,270! 66,270!", WOOD),
  garment(SHOULDERS.jack, sleeve),
  garment(
    "-116,264! -104,254 -30,228 42,228 104,246 118,258! 104,290! 108,370! -98,390! -98,300!",
    kaftan,
  ),
  cord("-115,264 -104,282 -98,304;117,258 108,274 104,292 107,330", 6),
  embroidered("-22,244 20,262 44,290 48,345", 14, WINE),
  ...[278, 296, 314].map((y) => gem(66, y, 2.6, WHITE)),
  place({ x: 2, y: 158, scale: 1.06, flip: true }, head),
  fur("-28,220 4,230 38,210 56,230 8,258 -44,238", "#b98d55", LINEN),
  bentArm(
    sleeve,
    GREEN,
    place(
      { x: 32, y: -14, turn: 24 },
      place({ turn: -38 }, place({ y: 30, turn: 180 }, arrowhead)),
      graspingHand(),
    ),
  ),
  raisedArm(sleeve, GREEN, bow, fist()),
);
