/** A bride with a rose. */

import { daisies, garment, sprigs, trellis } from "../drawing/cloth.ts";
import { symmetric } from "../drawing/curve.ts";
import { face, lips, neck, NOSES, OUTLINES } from "../drawing/face.ts";
import { bentArm, court, raisedArm, SHOULDERS } from "../drawing/figure.ts";
import { combed, FLAXEN, plait } from "../drawing/hair.ts";
import { pinchingHand, restingHand } from "../drawing/hands.ts";
import {
  GOLD,
  GREEN,
  LEAF,
  LINEN,
  PALE_GOLD,
  PINE,
  RED,
  ROSE,
  SABLE,
  WHITE,
  WINE,
} from "../drawing/inks.ts";
import {
  band,
  drop,
  embroidered,
  gem,
  jewelled,
  leaf,
  lily,
  pearled,
  pearls,
  rod,
  rosette,
} from "../drawing/jewels.ts";
import { group, line, pair, place, shape, wheel } from "../drawing/pen.ts";

const sarafan = { ground: RED, weave: daisies(GOLD, WHITE) };
const sleeve = { ground: WHITE, weave: sprigs(ROSE, RED) };
const rim = symmetric("0,-124! 20,-106 58,-86 84,-50 82,-10 56,20!");

const kokoshnik = group(
  shape(rim, RED),
  jewelled(symmetric("0,-113! 17,-98 53,-79 76,-47 74,-12 52,14"), 12, GREEN),
  pearls(rim, 6),
  place({ y: -52, scale: 1.05 }, lily(GOLD, GREEN)),
  pair(
    line("8,-54 24,-72 44,-66 58,-46 60,-20", 2, GOLD),
    place({ x: 37, y: -55, scale: 0.6 }, rosette(WHITE, GREEN)),
    place({ x: 56, y: -23, scale: 0.46 }, rosette(GOLD, GREEN)),
  ),
);

const head = group(
  neck(),
  place({ x: -2 }, kokoshnik),
  face({
    outline: OUTLINES.oval,
    eyes: { iris: "#4c86c4", open: 1.05, gaze: -1, lashes: true },
    brow: "11,-12 2,-15.5 -7,-15 -15,-10",
    browWidth: 2.4,
    browColour: SABLE,
    nose: NOSES.fine,
    mouth: lips(RED, 2.2),
    blush: 0.9,
  }),
  plait("-56,190 -58,126 -52,72 -42,8", FLAXEN),
  combed(
    "6,-44! -8,-28 -28,-15 -37,4 -38,24! -49,6 -48,-28 -30,-46",
    FLAXEN,
    ["6,-42 -26,-16 -38,22", "-20,-50 -48,-26 -48,16"],
    5,
  ),
  combed(
    "6,-44! 18,-29 33,-18 39,2! 45,-14 42,-34 28,-46",
    FLAXEN,
    ["6,-42 30,-20 39,2", "26,-48 44,-30 44,-4"],
    3,
  ),
  pearled(band, "-49,-20 -30,-41 2,-48 30,-41 45,-22", 7, GOLD),
  pearls("-52,-12 -53,14 -52,40;48,-14 48,14 47,38", 4.4),
  drop(-52, 40, 1, RED),
  drop(47, 38, 1, RED),
);

const rose = group(
  rod("2,22 0,0 -2,-40 6,-84", 2.6, GREEN),
  leaf("-1,-34 -16,-44 -26,-62", 14, GREEN),
  leaf("0,-50 18,-54 34,-70", 15, LEAF),
  place(
    { x: 8, y: -100 },
    wheel(5, leaf("0,0 10,-16 21,-30", 13, GREEN)),
    wheel(5, shape(symmetric("0,-26! 9,-28 16,-19 0,0!"), RED, 1.5)),
    place({ turn: 36, scale: 0.64 }, wheel(5, shape(symmetric("0,-26! 9,-28 16,-19 0,0!"), ROSE))),
    gem(0, 0, 3.4, GOLD),
  ),
);
const veil = "-66,150! -84,205 -108,256 -130,300! 132,290! 110,230 88,150!";

export const queenOfHearts = court(
  { ground: PINE, stone: RED },
  garment(veil, { ground: LINEN, weave: trellis(PALE_GOLD, GOLD) }),
  garment(SHOULDERS.queen, sleeve, "-120,284 -126,304 -122,324;112,266 122,292 118,322"),
  garment(
    "-84,257! -54,244! -42,282! 58,278! 66,242! 94,252! 92,290 100,370! -84,390! -76,310",
    sarafan,
  ),
  embroidered("-76,296 8,294 92,286", 15, WINE),
  jewelled("8,304 8,350", 18, GREEN),
  place({ x: 10, y: 158, scale: 1.04, turn: 4 }, head),
  pearled(jewelled, "-26,236 2,251 36,240", 11, RED),
  pearls("-28,252 -14,268 4,273 26,267 40,252", 5),
  drop(4, 275, 1.1, GREEN),
  bentArm(sleeve, RED, place({ scale: 0.88 }, restingHand())),
  raisedArm(sleeve, RED, place({ y: -6 }, rose, pinchingHand())),
);
