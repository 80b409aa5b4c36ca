/** A proud widow in a horned headdress, with a fan and three cards. */

import { daisies, garment, sprigs, trellis } from "../drawing/cloth.ts";
import { symmetric } from "../drawing/curve.ts";
import { face, lips } from "../drawing/face.ts";
import { bentArm, court, raisedArm, SHOULDERS } from "../drawing/figure.ts";
import { combed, RAVEN } from "../drawing/hair.ts";
import { graspingHand, pinchingHand } from "../drawing/hands.ts";
import {
  BLACK,
  GOLD,
  INK,
  NAVY,
  SILVER,
  STEEL,
  TEAL,
  VIOLET,
  WHITE,
  WINE,
} from "../drawing/inks.ts";
import {
  brooch,
  drop,
  embroidered,
  jewelled,
  leaf,
  lily,
  pearled,
  pearls,
  plume,
  rod,
} from "../drawing/jewels.ts";
import { brush, copies, dot, group, line, pair, place, shape } from "../drawing/pen.ts";

const gown = { ground: BLACK, weave: sprigs(STEEL, WHITE) };
const sleeve = { ground: VIOLET, weave: daisies(STEEL, GOLD) };
const crest = symmetric("0,-96 38,-100 68,-112 90,-128! 94,-84 78,-42 50,-8!");

const kokoshnik = group(
  shape(crest, NAVY),
  pair(
    embroidered("50,-24 72,-56 82,-98", 11, VIOLET, WHITE),
    line("10,-56 24,-80 46,-88 58,-76 52,-62 42,-66 46,-73", 2.2, GOLD),
    leaf("48,-90 64,-97 76,-108", 9, SILVER),
    leaf("22,-54 30,-66 34,-76", 8, SILVER),
  ),
  pearls(crest, 6),
  place({ y: -92, scale: 0.85 }, lily(SILVER, VIOLET)),
  brooch(0, -72, 8, VIOLET),
);

const head = group(
  garment("-52,-20! 48,-20! 49,24 40,58 44,84 4,102 -46,84 -48,50 -55,16", { ground: WHITE }),
  brush("-44,44 -20,72 14,76 36,62;-42,66 -14,87 18,88 40,76;-48,16 -42,38 -26,56", 2.4, STEEL),
  place({ x: -2 }, kokoshnik),
  face({
    outline: "-41,-46! 35,-46! 38,-16 36,-2 38.5,11 31,33 20,51 10,58 -5,53 -26,36 -39,10",
    eyes: { iris: "#4a3550", open: 0.66, gaze: -2.6, lashes: true },
    brow: "12,-9 2,-14 -8,-17.5 -17,-11",
    browWidth: 3.2,
    browColour: INK,
    nose: "15,-9 13,-1 16,11 20,21.5 17,25 11,26.5",
    mouth: place({ turn: -4 }, lips(WINE, 0.6, 0.95)),
    blush: 0.4,
  }),
  dot(-14, 29, 1.3, INK),
  combed(
    "4,-44! -12,-27 -30,-17 -39,10! -48,-10 -44,-34 -26,-46",
    RAVEN,
    ["4,-42 -28,-18 -39,8", "-20,-50 -46,-30 -46,4"],
    4,
  ),
  combed(
    "4,-44! 18,-28 33,-19 39,2! 45,-14 42,-34 28,-46",
    RAVEN,
    ["4,-42 30,-20 39,2", "26,-48 44,-30 44,-4"],
    3,
  ),
  pearled(jewelled, "-50,-18 -30,-40 2,-46 30,-40 46,-20", 9, VIOLET, SILVER),
  drop(5, -37, 0.9, VIOLET),
  pearls("-56,-12 -58,20 -56,58;-63,-16 -66,16 -64,44;52,-14 54,20 52,56;59,-18 62,16 60,42", 4.4),
  drop(-56, 56, 1.1, VIOLET),
  drop(52, 54, 1.1, VIOLET),
);

const fan = group(
  rod("0,26 0,-60", 4.6, GOLD),
  place(
    { x: 4, y: -66 },
    ...[-52, 52, -26, 26, 0].map((turn) =>
      place({ turn }, plume("0,0 0,-30 0,-60", turn % 52 ? VIOLET : BLACK, 20)),
    ),
    brooch(0, 0, 8, TEAL),
  ),
);

const card = group(
  shape("-12,-50! 12,-50! 12,-14! -12,-14!", WHITE, 1.4),
  shape("-8,-46! 8,-46! 8,-18! -8,-18!", TEAL, 0),
  line("-6,-44 6,-20;6,-44 -6,-20;-6,-32 0,-44! 6,-32! 0,-20! -6,-32", 0.8, WHITE),
);
const threeCards = copies(
  [-26, 0, 26].map((turn) => ({ y: 10, turn })),
  card,
);

export const queenOfSpades = court(
  { ground: NAVY, stone: VIOLET },
  garment("-60,130! -78,200 -104,254 -130,300! 134,290! 106,226 80,130!", {
    ground: BLACK,
    weave: trellis(VIOLET, STEEL),
  }),
  garment(SHOULDERS.queen, sleeve),
  garment("-98,262! -28,236 42,236 100,254! 90,300 100,370! -84,390! -82,310", gown),
  pearled(jewelled, "8,280 8,350", 18, VIOLET, SILVER),
  pearled(embroidered, "-76,256 -44,278 8,286 58,276 86,250", 14, VIOLET, WHITE),
  place({ x: 8, y: 160, scale: 1.04, flip: true }, head),
  bentArm(
    sleeve,
    VIOLET,
    place(
      { x: 28, y: -12, turn: 24, scale: 0.84 },
      place({ x: 2, y: -4, scale: 1.2 }, threeCards),
      graspingHand(),
    ),
  ),
  raisedArm(sleeve, VIOLET, place({ y: -6 }, fan, pinchingHand())),
);
