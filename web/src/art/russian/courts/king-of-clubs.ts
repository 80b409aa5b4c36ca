/** A stout boyar in sables, with a mace and a charter. */

import { daisies, fur, garment, pomegranates, trellis } from "../drawing/cloth.ts";
import { AGE, face, lips, NOSES, OUTLINES } from "../drawing/face.ts";
import { bentArm, court, raisedArm, SHOULDERS } from "../drawing/figure.ts";
import { combed, GINGER, locks } from "../drawing/hair.ts";
import { fist, graspingHand } from "../drawing/hands.ts";
import { GOLD, GREEN, LINEN, OCHRE, PINE, RED, SABLE, WHITE, WINE, WOOD } from "../drawing/inks.ts";
import { band, cord, drop, frogging, jewelled, lily, pearled, rod } from "../drawing/jewels.ts";
import { dot, group, line, pair, place, shape, tint } from "../drawing/pen.ts";

const coat = { ground: GREEN, weave: pomegranates(GOLD, RED) };
const sleeve = { ground: RED, weave: trellis(WINE, GOLD) };

const hat = group(
  fur("-60,-112! 0,-122 60,-112! 52,-70 47,-28! 0,-32 -47,-26! -52,-70", SABLE, WOOD),
  ...[-40, 40].map((x) => place({ x, y: -44, turn: x / 3, scale: 0.85 }, lily(GOLD, RED))),
  pair(rod("21,-46 23,-70", 2.4, GOLD), dot(23, -73, 4, WHITE, 1.2)),
  place({ y: -48, scale: 1.3 }, lily(GOLD, GREEN)),
  pearled(jewelled, "-50,-33 0,-40 50,-34", 13, RED),
);

const head = group(
  combed(
    "-46,-30! 44,-30! 48,14! -54,30! -56,0",
    GINGER,
    ["-52,-30 -56,4 -52,30", "46,-30 48,0 46,20"],
    18,
  ),
  face({
    outline: OUTLINES.round,
    eyes: { iris: GREEN, open: 0.68, gaze: -1.5 },
    brow: "12,-12 3,-17 -7,-16 -17,-8",
    browWidth: 6,
    browColour: GINGER.dark,
    nose: NOSES.bulbous,
    mouth: "",
    blush: 1.15,
    wrinkles: AGE,
  }),
  combed(
    "-44,-6! -37,18 -22,34 10,34 32,32 42,16! 52,44 52,78 40,104 26,118! 16,104 8,90! -2,106 -18,118! -40,96 -54,62 -53,24",
    GINGER,
    ["-48,0 -54,62 -22,118", "44,16 53,70 30,118"],
    13,
  ),
  locks(
    "-32,40 -36,70 -22,104;36,42 40,70 30,104;-10,54 -14,80 -14,108;22,54 24,80 24,106;7,54 7,70 7,88",
    13,
    GINGER,
  ),
  place({ x: 11, y: 42 }, lips("#c9574f", 3, 1.1)),
  locks("11,32 -4,35 -18,42 -34,33;14,32 26,35 37,40 49,31", 13, GINGER),
  place({ x: -2 }, hat),
);

const mace = group(
  rod("0,70 0,-90", 8, GOLD),
  cord("0,-30 0,-84", 8),
  place(
    { y: -122 },
    drop(0, -52, 1.3, RED),
    dot(0, 0, 33, GOLD, 2),
    tint("14,-29! 30,-12 30,14 10,31! 21,2", OCHRE, 0.6),
    pair(
      line("3,-33 12,0 3,33;8,-32 25,0 8,32", 1.2),
      dot(13, -19, 2.6, WHITE, 1),
      dot(13, 19, 2.6, WHITE, 1),
    ),
    jewelled("-33,-1 0,3 33,-1", 12, GREEN),
    rod("-11,35 11,35;-8,-33 8,-33", 5, GOLD),
  ),
);

const charter = group(
  band("0,-46 0,30", 17, LINEN),
  shape("-9,-46 0,-51 9,-46 0,-42", WHITE, 1.4),
  line("-4,-46 1,-48 4,-46;4,-40 4,28", 1, OCHRE),
  band("-9,-30 9,-30", 4, RED),
  line("-8,-30 -18,-24 -22,-12", 2, RED),
  dot(-22, -7, 7, RED, 1.4),
  dot(-22, -7, 3.6, WINE),
);

export const kingOfClubs = court(
  { ground: PINE, stone: RED },
  garment(SHOULDERS.king, coat, "-146,286 -138,304 -140,324"),
  garment("-50,220! 60,220! 60,370! -50,370!", { ground: GOLD, weave: daisies(OCHRE, RED) }),
  place({ x: 10 }, frogging([288, 308], 40, RED)),
  fur("-70,176 -30,190 -26,270 -34,385! -72,390! -80,310 -114,282 -98,228", SABLE, WOOD, -15),
  fur("40,186 82,172 116,206 140,250 98,286 88,350! 52,350! 46,270", SABLE, WOOD, 15),
  place({ x: 6, y: 156, scale: 1.06 }, head),
  bentArm(
    sleeve,
    GREEN,
    place({ x: 32, y: -14, turn: 24 }, place({ flip: true }, charter), graspingHand()),
  ),
  raisedArm(sleeve, GREEN, mace, fist()),
);
