/** A kind old tsar, with orb and sceptre. */

import { fur, garment, pomegranates, trellis } from "../drawing/cloth.ts";
import { symmetric } from "../drawing/curve.ts";
import { fullFace, lips } from "../drawing/face.ts";
import { bentArm, court, raisedArm, SHOULDERS } from "../drawing/figure.ts";
import { combed, locks, WHITE_HAIR } from "../drawing/hair.ts";
import { cuppedHand, fist } from "../drawing/hands.ts";
import { BLUE, GOLD, GREEN, OCHRE, PINE, RED, SABLE, WHITE, WINE, WOOD } from "../drawing/inks.ts";
import {
  band,
  brooch,
  cord,
  gem,
  jewelled,
  lily,
  pearled,
  pearls,
  rod,
} from "../drawing/jewels.ts";
import { brush, dot, group, line, pair, place, row, shape, tint } from "../drawing/pen.ts";

const robe = { ground: RED, weave: pomegranates(GOLD, WINE) };
const sleeve = { ground: PINE, weave: trellis(GREEN, GOLD) };
const collar = "-102,252 -64,281 6,296 78,276 122,238";

const cap = group(
  shape(symmetric("0,-96 22,-90 40,-72 48,-44!"), GOLD),
  pair(
    tint("30,-83! 40,-72 48,-44! 39,-44! 37,-66", OCHRE, 0.6),
    line("5,-95 14,-76 17,-46;14,-93 33,-72 39,-46", 1.2),
    gem(26, -63, 3.6, GREEN),
    dot(19, -81, 2.6, WHITE, 1),
  ),
  brooch(0, -68, 5, RED),
  rod("0,-98 0,-118;-8,-110 8,-110", 3.6, GOLD),
  shape(symmetric("0,-103 9,-100 13,-92! 0,-91"), GOLD, 1.5),
  fur("-54,-46 -28,-54 0,-56 28,-54 54,-46 56,-28 46,-22 0,-29 -46,-22 -56,-28", SABLE, WOOD),
);

const head = group(
  combed(
    symmetric("0,-40 48,-30 56,4 58,34 46,52 0,50"),
    WHITE_HAIR,
    ["-50,-30 -56,10 -54,50", "50,-30 56,10 54,50"],
    4,
  ),
  pair(locks("50,0 59,30 54,62;46,-28 58,2 58,40;42,-20 49,16 46,60", 17, WHITE_HAIR)),
  fullFace({
    outline: "0,-46! 40,-46! 42,0 40,28 24,52 0,60",
    eyes: { iris: BLUE, open: 0.72, gaze: 0 },
    brow: "12,-12 2,-15 -8,-13 -17,-6",
    browWidth: 6,
    browColour: WHITE_HAIR.dark,
    mouth: "",
    blush: 0.8,
    wrinkles: "11,7 19,9.5 28,7;32,1 35,0 38,-2;32,4 35,5.5 38,8;10,18 15,22 19,28",
  }),
  combed(
    symmetric("0,32 18,31 33,24 42,8! 49,36 49,66 38,92 28,100! 24,97! 14,112! 10,108! 0,120!"),
    WHITE_HAIR,
    ["-42,10 -51,55 -32,104", "42,10 51,55 32,104"],
    13,
  ),
  pair(locks("24,44 30,68 20,96;9,50 13,76 5,106", 12, WHITE_HAIR)),
  place({ y: 40 }, lips("#d4736b", 2)),
  pair(locks("1,30 14,33 26,42 40,38", 12, WHITE_HAIR)),
  cap,
);

const sceptre = group(
  rod("0,70 0,-120", 8, GOLD),
  cord("0,-30 0,-116", 7),
  ...[-38, -78, -116].map((y) => gem(0, y, 5.5, y === -78 ? GREEN : RED)),
  place({ y: -124, scale: 1.45 }, lily(GOLD, RED)),
);

const orb = group(
  rod("0,-22 0,-44;-8,-36 8,-36", 4, GOLD),
  dot(0, 0, 24, BLUE, 2),
  brush("-18,-6 -14,-14 -6,-19", 4, WHITE, 0.6),
  band("0,-24 0,2", 6, GOLD),
  jewelled("-24,-1 0,4 24,-1", 9, RED),
);

export const kingOfHearts = court(
  { ground: WINE, stone: BLUE },
  garment(SHOULDERS.king, robe, "-138,272 -128,296 -132,322;130,250 126,290 134,325"),
  pearled(jewelled, "6,290 6,360", 22, GREEN),
  garment("-104,256! -70,216 6,198 80,204 122,238! 78,276 6,296 -66,282", {
    ground: GOLD,
    weave: trellis(OCHRE, WHITE),
  }),
  pearled(band, collar, 28, PINE),
  row(collar, 36, brooch(0, 0, 5.5, RED)),
  pearls("-80,230 -50,256 6,268 64,252 98,220", 6),
  place({ x: 6, y: 150, scale: 1.06 }, head),
  bentArm(sleeve, RED, place({ x: 35, y: -22, turn: 12 }, orb), cuppedHand()),
  raisedArm(sleeve, RED, sceptre, fist()),
);
