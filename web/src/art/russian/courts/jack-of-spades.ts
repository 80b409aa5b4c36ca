/** A musketeer of the guard, with a bardiche and a sabre. */

import { fur, garment, sprigs, trellis } from "../drawing/cloth.ts";
import { arc } from "../drawing/curve.ts";
import { neck, profile } from "../drawing/face.ts";
import { bentArm, court, raisedArm, SHOULDERS } from "../drawing/figure.ts";
import { combed, locks, RAVEN } from "../drawing/hair.ts";
import { fist, graspingHand } from "../drawing/hands.ts";
import {
  BLACK,
  BLUE,
  GOLD,
  INK,
  LINEN,
  NAVY,
  OCHRE,
  RED,
  SABLE,
  SILVER,
  STEEL,
  VIOLET,
  WHITE,
  WOOD,
} from "../drawing/inks.ts";
import {
  band,
  brooch,
  cord,
  embroidered,
  frogging,
  gem,
  leaf,
  pearled,
  pearls,
  rod,
} from "../drawing/jewels.ts";
import { copies, dot, group, line, place, shape, tint } from "../drawing/pen.ts";

const kaftan = { ground: NAVY, weave: trellis(BLUE, BLUE) };
const sleeve = { ground: VIOLET, weave: sprigs(NAVY, SILVER) };

const cap = group(
  garment(
    "-42,-42! -52,-70 -66,-92! -44,-108 -8,-104 24,-80 36,-46!",
    { ground: VIOLET },
    "-58,-92 -38,-88 -24,-72",
  ),
  pearls("-46,-104 -14,-88 2,-58", 4),
  fur("-50,-40 -24,-52 10,-57 42,-52 44,-32 12,-30 -22,-22 -50,-14", BLACK, STEEL),
  brooch(20, -44, 4, RED),
);

const head = group(
  neck(),
  profile({
    outline:
      "-42,-46! 33,-46! 37,-24 39,-11 37,-3 44,8 52,21 48,26 41,27! 42,32 44,36 40,39! 42,43 38.5,48 40,57 32,63 8,57 -14,42 -30,22 -44,0",
    eyes: { iris: SABLE, open: 1, gaze: 0 },
    brow: "14,-7 4,-11.5 -6,-12.5 -15,-8",
    browWidth: 5,
    browColour: INK,
    blush: 0.55,
  }),
  combed(
    "-46,-30! 14,-34! 4,-18 -3,-4 -4,12! -10,-2! -17,-6 -23,2 -22,20 -30,36! -48,30 -54,0",
    RAVEN,
    ["-48,-30 -54,4 -44,36", "12,-34 -2,-10 -6,14"],
    9,
  ),
  locks("43,30 32,32 20,38 8,30", 10, RAVEN),
  dot(-13, 25, 4, "none", 3),
  place({ x: -13, y: 25 }, line(arc(4, 0, 360), 1.6, GOLD)),
  cap,
);

const bardiche = group(
  rod("0,70 0,-150", 8, WOOD),
  shape(
    "-6,-204! 22,-184 46,-150 52,-112 40,-78 4,-50! 4,-60! 18,-82 20,-104 4,-116! 4,-142! 8,-170",
    STEEL,
  ),
  tint("-2,-199! 21,-183 44,-150 50,-112 39,-79 10,-56! 32,-84 40,-114 34,-150", WHITE),
  ...[-166, -152, -138, -124].map((y, index) => dot(16 + index * 2.4, y, 2.2, INK)),
  band("0,-146 0,-114", 11, GOLD),
  cord("0,-66 0,-48", 10),
  leaf("-4,-112 -16,-98 -16,-72", 12, RED),
);

const sabre = group(
  band("0,26 2,90", 14, RED),
  cord("0,26 0,-26", 8),
  gem(2, -32, 5, RED),
  rod("-22,28 22,28", 5, GOLD),
);

const charge = group(
  line("0,0 0,12", 1.2),
  shape("-5,12! 5,12! 6,32 0,35 -6,32", WOOD, 1.4),
  band("-5,15 5,15", 3, GOLD),
);

export const jackOfSpades = court(
  { ground: VIOLET, stone: RED },
  garment(SHOULDERS.jack, sleeve),
  garment("-106,256! -30,228 42,228 104,246! 98,286 106,370! -98,390! -94,310", kaftan),
  cord("-106,256 -94,300 -96,350;104,246 98,286 101,330", 6, SILVER),
  band("6,250 6,350", 7, RED),
  place({ x: 6 }, frogging([266, 288, 310], 54, SILVER)),
  band("92,243 50,286 -40,350", 15, LINEN),
  line("92,243 50,286 -40,350", 1.2, OCHRE, 'stroke-dasharray="3 4"'),
  copies(
    [
      { x: 84, y: 253 },
      { x: 68, y: 270 },
      { x: 52, y: 285 },
      { x: 36, y: 298 },
    ],
    charge,
  ),
  place({ x: 4, y: 154, scale: 1.06 }, head),
  shape("-34,228! 38,236! 30,252! -24,248!", NAVY),
  pearled(embroidered, "-36,212 -4,232 34,231", 15, RED),
  bentArm(
    sleeve,
    RED,
    place({ x: 32, y: -14, turn: 24 }, place({ turn: -18 }, sabre), graspingHand()),
  ),
  raisedArm(sleeve, RED, bardiche, fist()),
);
