/** A minstrel with a balalaika. */

import { garment, sprigs, trellis } from "../drawing/cloth.ts";
import { ear, face, grin, neck, NOSES } from "../drawing/face.ts";
import { bentArm, court, raisedArm, SHOULDERS } from "../drawing/figure.ts";
import { GINGER, locks } from "../drawing/hair.ts";
import { frettingHand, restingHand } from "../drawing/hands.ts";
import {
  GOLD,
  GREEN,
  INK,
  NAVY,
  ORANGE,
  PALE_GOLD,
  RED,
  SABLE,
  TEAL,
  WHITE,
  WINE,
  WOOD,
} from "../drawing/inks.ts";
import { band, cord, embroidered, gem, leaf, pearled, rod, rosette } from "../drawing/jewels.ts";
import { dot, group, line, place, shape, tint } from "../drawing/pen.ts";

const kaftan = { ground: TEAL, weave: sprigs(NAVY, PALE_GOLD) };
const sleeve = { ground: ORANGE, weave: trellis(PALE_GOLD, PALE_GOLD) };

const cap = group(
  garment(
    "-42,-42! -38,-76 -10,-98 30,-102 62,-84 72,-52! 52,-66 36,-66! 40,-44!",
    { ground: ORANGE, weave: trellis(RED, PALE_GOLD) },
    "36,-66 20,-76 0,-76;-16,-56 -20,-70 -12,-86",
  ),
  gem(73, -46, 4.4, GOLD),
  pearled(embroidered, "-48,-35 -4,-45 44,-40", 12, TEAL),
  leaf("-38,-44 -54,-54 -68,-54", 11, GREEN),
  place({ x: -38, y: -48, scale: 0.75 }, rosette(WHITE, GOLD, 10)),
);
const freckles = [
  [-22, 14],
  [-15, 17],
  [-9, 13],
  [-18, 21],
  [-26, 19],
  [27, 14],
  [32, 17],
  [29, 20],
] as const;

const head = group(
  neck(),
  locks(
    "34,-26 42,0 38,28;38,-30 46,-10 52,8;-38,0 -40,26 -34,46;-44,-20 -52,10 -46,38;-44,-30 -54,-8 -62,16",
    17,
    GINGER,
  ),
  face({
    outline: "-42,-46! 35,-46! 38,-16 37,-2 40,14 35,35 23,53 10,59 -8,55 -30,39 -41,12",
    eyes: { iris: GREEN, open: 0.8, gaze: -2 },
    brow: "11,-13 2,-17 -7,-16 -15,-10",
    browWidth: 3.4,
    browColour: GINGER.dark,
    nose: NOSES.snub,
    mouth: grin(),
    blush: 0.9,
  }),
  ...freckles.map(([x, y]) => dot(x, y, 0.95, "#b4622f")),
  ear(),
  locks(
    "-34,-34 -38,-18 -33,2;-16,-38 -24,-28 -32,-18;26,-38 36,-28 39,-14;0,-40 -6,-29 -16,-22;8,-40 18,-30 28,-24;6,-40 6,-30 1,-20",
    13,
    GINGER,
  ),
  place({ turn: -4 }, cap),
);

const balalaika = group(
  shape("-214,-52! -160,-28 -112,-7! -112,7! -160,28 -214,52! -220,0", GOLD, 3),
  tint("-209,-43! -160,-23 -118,-4! -118,4! -160,23 -209,43! -214,0", PALE_GOLD),
  tint("-213,-48! -194,-39! -204,-32 -217,-28!;-213,48! -194,39! -204,32 -217,28!", WINE),
  place({ x: -162, scale: 0.72 }, rosette(RED, INK)),
  dot(-162, 0, 6, INK),
  band("-142,0 36,0", 12, SABLE),
  line("-140,0 34,0", 12, PALE_GOLD, 'stroke-linecap="butt" stroke-dasharray="1 11"'),
  rod("44,-9 44,-15;53,-10 53,-16;62,-11 62,-17", 3, WHITE),
  shape("34,-7! 66,-11! 70,0 66,11! 34,7!", WOOD),
  rod("-198,-10 -198,10", 2, SABLE),
  line("-216,-4 -142,-3.7;-216,0 -142,0;-216,4 -142,3.7", 0.8, SABLE),
  line("-142,-3.7 44,-3;-142,0 53,0;-142,3.7 62,3", 0.7, WHITE),
);

export const jackOfDiamonds = court(
  { ground: WINE, stone: TEAL },
  garment(SHOULDERS.jack, sleeve),
  garment("-106,256! -30,228 42,228 104,246! 98,286 106,370! -98,390! -94,310", kaftan),
  cord("-106,256 -94,300 -96,350;104,246 98,286 101,330", 6),
  shape("-32,230! 40,230! 30,290! -18,290!", WHITE),
  embroidered("-12,244 -10,290", 9, RED),
  place({ x: 0, y: 162, scale: 1.08, turn: -6 }, head),
  embroidered("-30,232 4,245 38,230", 13, RED),
  raisedArm(sleeve, TEAL, place({ y: -4 }, frettingHand(place({ y: -14, turn: -24 }, balalaika)))),
  bentArm(sleeve, TEAL, place({ turn: 14, scale: 0.92 }, restingHand(TEAL))),
);
