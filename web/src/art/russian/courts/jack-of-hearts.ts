/** A young falconer. */

import { fur, garment, sprigs, trellis } from "../drawing/cloth.ts";
import { ear, face, lips, neck, NOSES } from "../drawing/face.ts";
import { bentArm, court, raisedArm, SHOULDERS } from "../drawing/figure.ts";
import { curls, FLAXEN } from "../drawing/hair.ts";
import { fist, restingHand } from "../drawing/hands.ts";
import {
  GOLD,
  GREEN,
  INK,
  NAVY,
  OCHRE,
  PINE,
  RED,
  SABLE,
  STEEL,
  WHITE,
  WINE,
  WOOD,
} from "../drawing/inks.ts";
import {
  band,
  brooch,
  cord,
  embroidered,
  frogging,
  pearls,
  plume,
  rod,
} from "../drawing/jewels.ts";
import { copies, dot, group, line, place, shape, tint } from "../drawing/pen.ts";

const kaftan = { ground: RED, weave: trellis(WINE, GOLD) };
const sleeve = { ground: GOLD, weave: sprigs(OCHRE, RED) };

const cap = group(
  garment(
    "-44,-40! -46,-66 -26,-88 8,-92 34,-74 42,-44!",
    { ground: RED },
    "-6,-88 -16,-72 -16,-54",
  ),
  plume("22,-50 26,-82 6,-106 -34,-110", WHITE),
  fur("-52,-42 -26,-52 14,-54 46,-46 46,-28 10,-31 -26,-27 -50,-18", SABLE, WOOD),
  brooch(22, -46, 5, GREEN),
);

const head = group(
  neck(),
  curls("42,-28 46,-8 43,14", FLAXEN),
  face({
    outline: "-42,-46! 36,-46! 39,-15 37,-2 40,12 35,34 26,52 12,59 -5,56 -30,39 -41,12",
    eyes: { iris: WOOD, open: 0.8, gaze: 2.4 },
    brow: "12,-9.5 3,-12.5 -7,-13 -16,-8",
    browWidth: 4.6,
    browColour: FLAXEN.dark,
    nose: NOSES.straight,
    mouth: place({ y: 1.5, turn: -5 }, lips("#d9847a", 3.4, 0.7)),
    blush: 0.6,
    wrinkles: "-5,33 -6.5,36 -6,39;23,30 25,33 24.5,36",
  }),
  curls("-54,-24 -58,4 -46,38", FLAXEN),
  ear(),
  curls("-37,-4 -36,-22 -12,-27 36,-28", FLAXEN),
  place({ turn: -7 }, cap),
);

const falcon = group(
  shape("20,-40! 54,0! 46,4! 41,10! 6,-28!", STEEL, 1.6),
  line("27,-9 35,-17;32,-3 41,-10;38,3 47,-4", 2),
  shape(
    "-24,-98! -18,-110 -4,-113 8,-104 12,-88 22,-62 18,-32 2,-22 -16,-36 -25,-62 -20,-86",
    WHITE,
  ),
  copies(
    [-14, -6, -17, -9, -10, -2].map((x, index) => ({ x, y: -76 + index * 7.5 })),
    line("-2.4,0 0,3! 2.4,0", 1.3),
  ),
  shape("6,-88! 22,-74 33,-48 42,-18! 14,-36 -2,-62", STEEL, 1.7),
  line(
    "2,-68 7,-63 11,-70! 16,-63 21,-69;6,-54 11,-49 15,-56! 20,-49 25,-55;15,-45 34,-26;24,-46 37,-27",
    1.2,
  ),
  tint("-20,-106! -6,-112 7,-104 11,-88! 0,-94 -6,-98! -10,-86! -15,-97!", NAVY),
  shape("-21,-105! -29,-102 -31,-92! -26,-96 -19,-95!", GOLD, 1.3),
  dot(-13, -102, 3.4, GOLD, 1),
  dot(-13.4, -102, 1.8, INK),
);

export const jackOfHearts = court(
  { ground: WINE, stone: GREEN },
  garment(SHOULDERS.jack, sleeve, "-132,290 -138,306 -134,324"),
  garment("-106,256! -30,228 42,228 108,249! 102,286 112,370! -104,390! -98,310", kaftan),
  cord("-106,256 -98,300 -100,350;108,249 102,286 106,330", 6),
  band("6,250 6,350", 9, GOLD),
  place({ x: 6 }, frogging([272, 294, 316], 52, GOLD)),
  garment("-40,240! -64,200! -10,188 52,204! 38,240!", {
    ground: PINE,
    weave: trellis(GOLD, WHITE),
  }),
  pearls("-44,234 -64,200! -30,190;40,234 52,204! 34,198", 5),
  place({ x: 2, y: 158, scale: 1.06 }, head),
  embroidered("-40,230 -4,246 36,234", 14, PINE),
  bentArm(sleeve, GREEN, restingHand(GREEN)),
  raisedArm(
    sleeve,
    GREEN,
    fist(WOOD),
    place({ x: 4, scale: 1.12 }, falcon),
    rod("-6,-28 -6,-17;5,-26 5,-18", 3, GOLD),
  ),
);
