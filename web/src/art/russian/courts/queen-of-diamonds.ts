/** A tsarevna with an apple and the firebird's feather. */

import { daisies, garment, trellis } from "../drawing/cloth.ts";
import { arc, symmetric } from "../drawing/curve.ts";
import { fullFace, lips } from "../drawing/face.ts";
import { bentArm, court, raisedArm, SHOULDERS } from "../drawing/figure.ts";
import { combed, GINGER, plait } from "../drawing/hair.ts";
import { cuppedHand, pinchingHand } from "../drawing/hands.ts";
import {
  GOLD,
  GREEN,
  ORANGE,
  PALE_GOLD,
  RED,
  SKIN,
  SKIN_SHADE,
  TEAL,
  WHITE,
  WINE,
} from "../drawing/inks.ts";
import {
  band,
  brooch,
  drop,
  gem,
  jewelled,
  leaf,
  pearled,
  pearls,
  rod,
} from "../drawing/jewels.ts";
import { brush, copies, dot, group, line, pair, place, row, shape, tint } from "../drawing/pen.ts";

const gown = { ground: ORANGE, weave: trellis(PALE_GOLD, WHITE) };
const sleeve = { ground: TEAL, weave: daisies(PALE_GOLD, ORANGE) };

const ray = group(
  shape(symmetric("0,-100! 7,-88 19,-74 16,-56 9,-30!"), TEAL, 1.6),
  pearls("-13,-56 -16,-73 -6,-86 0,-96! 6,-86 16,-73 13,-54", 3.6),
  shape("0,-80! 6,-68! 0,-54! -6,-68!", ORANGE, 1.2),
  dot(0, -104, 4, GOLD, 1.2),
);

const kokoshnik = place(
  { y: -22 },
  shape(`${arc(84, -104, 104)}! 0,30!`, GOLD),
  copies(
    [-93, 93, -62, 62, -31, 31, 0].map((turn) => ({ turn, scale: 1.04 - Math.abs(turn) / 800 })),
    ray,
  ),
  jewelled(arc(44, -100, 100), 14, RED),
);

const head = group(
  shape(symmetric("0,30 22,30! 21,62 32,82! 0,104"), SKIN, 1.8),
  tint(symmetric("0,40 21,40! 20,56! 0,68"), SKIN_SHADE, 0.75),
  kokoshnik,
  fullFace({
    outline: "0,-46! 37,-46! 39,-4 36,22 24,44 10,55 0,57",
    eyes: { iris: GREEN, open: 1.08, gaze: 1.6, lashes: true },
    brow: "11,-12 2,-16 -7,-15.5 -15,-10",
    browWidth: 2.6,
    browColour: GINGER.dark,
    mouth: place({ scale: 0.92 }, lips(RED, 1.8, 1.15)),
    blush: 0.85,
  }),
  pair(
    combed(
      "0,-44! 10,-29 28,-18 36,2 36,26! 47,8 47,-24 30,-46",
      GINGER,
      ["0,-42 28,-18 36,24", "20,-50 46,-26 46,16"],
      5,
    ),
    plait("50,170 50,110 46,60 42,24", GINGER),
    brooch(50, 6, 5, TEAL),
  ),
  pearled(band, "-47,-18 -29,-39 0,-46 29,-39 47,-18", 6, ORANGE),
  drop(0, -38, 0.95, TEAL),
);
const flames =
  "0,-30 16,-44 30,-46;0,-50 24,-66 42,-66;2,-70 32,-90 50,-96;4,-92 36,-118 46,-138;4,-110 26,-144 24,-170";

const feather = group(
  pair(...flames.split(";").map((spine, index) => leaf(spine, 14, index % 2 ? GOLD : ORANGE, RED))),
  leaf("0,-110 0,-150 0,-186", 20, GOLD, RED),
  rod("0,26 0,-100", 2.6, PALE_GOLD),
  shape(symmetric("0,-152! 12,-132 21,-110 12,-90 0,-85"), RED, 1.5),
  shape(symmetric("0,-136! 13,-110 0,-93"), GOLD, 1.2),
  gem(0, -108, 6, TEAL),
);

const apple = group(
  leaf("1,-17 10,-27 22,-28", 9, GREEN),
  shape(symmetric("0,-14! 11,-17 19,-4 12,14 0,16!"), RED, 1.7),
  brush("-14,-2 -12,-9 -6,-12", 3.4, WHITE, 0.7),
  line("0,-13 -2,-23", 2),
);

export const queenOfDiamonds = court(
  { ground: WINE, stone: TEAL },
  garment("-66,150! -84,205 -108,256 -130,300! 134,290! 110,230 86,150!", {
    ground: PALE_GOLD,
    weave: trellis(GOLD, ORANGE),
  }),
  garment(SHOULDERS.queen, sleeve),
  garment("-94,260! -28,236 42,236 98,253! 88,300 98,370! -80,390! -78,310", gown),
  pearled(jewelled, "8,280 8,350", 16, TEAL),
  shape("-60,248! -24,234! 42,234! 76,246! 54,280 8,294 -38,280", GOLD),
  pearls("-56,251 -36,277 8,290 52,277 73,248", 5),
  row("-32,256 8,276 48,256", 20, gem(0, 0, 4, TEAL)),
  place({ x: 8, y: 160, scale: 1.04 }, head),
  pearls("-20,238 8,254 37,238", 5.4),
  bentArm(
    sleeve,
    RED,
    place({ scale: 0.9 }, place({ x: 36, y: -24, turn: 16 }, apple), cuppedHand()),
  ),
  raisedArm(sleeve, RED, place({ y: -6 }, place({ turn: 4 }, feather), pinchingHand())),
);
