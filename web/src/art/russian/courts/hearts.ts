/** Hearts wear crimson: a kind old tsar, a bride with a rose, and a falconer. */

import { daisies, fur, garment, pomegranates, sprigs, trellis } from "../cloth.ts";
import { symmetric } from "../curve.ts";
import { ear, face, fullFace, lips, neck, NOSES, OUTLINES } from "../face.ts";
import { bentArm, court, raisedArm, SHOULDERS } from "../figure.ts";
import { combed, curls, FLAXEN, locks, plait, WHITE_HAIR } from "../hair.ts";
import { cuppedHand, fist, pinchingHand, restingHand } from "../hands.ts";
import {
  BLUE,
  GOLD,
  GREEN,
  INK,
  LEAF,
  LINEN,
  NAVY,
  OCHRE,
  PALE_GOLD,
  PINE,
  RED,
  ROSE,
  SABLE,
  STEEL,
  WHITE,
  WINE,
  WOOD,
} from "../inks.ts";
import {
  band,
  brooch,
  cord,
  drop,
  embroidered,
  frogging,
  gem,
  jewelled,
  leaf,
  lily,
  pearled,
  pearls,
  plume,
  rod,
  rosette,
} from "../jewels.ts";
import {
  brush,
  copies,
  dot,
  group,
  line,
  pair,
  place,
  row,
  shape,
  tint,
  wheel,
  type Markup,
} from "../pen.ts";

function king(): Markup {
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
    pair(locks("48,4 54,34 66,54;46,-26 56,4 66,28;42,-20 48,16 50,56", 16, WHITE_HAIR)),
    fullFace({
      outline: "0,-46! 40,-46! 42,0 40,28 24,52 0,60",
      eyes: { iris: BLUE, open: 0.85, gaze: 0 },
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
  return court(
    { ground: WINE, stone: BLUE },
    garment(SHOULDERS.king, robe, "-138,272 -128,296 -132,322;130,250 126,290 134,325"),
    pearled("6,290 6,360", 22, jewelled("6,290 6,360", 22, GREEN)),
    garment("-104,256! -70,216 6,198 80,204 122,238! 78,276 6,296 -66,282", {
      ground: GOLD,
      weave: trellis(OCHRE, WHITE),
    }),
    pearled(collar, 28, band(collar, 28, PINE)),
    row(collar, 36, brooch(0, 0, 5.5, RED)),
    pearls("-80,230 -50,256 6,268 64,252 98,220", 6),
    place({ x: 6, y: 150, scale: 1.06 }, head),
    bentArm(sleeve, RED, place({ x: 35, y: -22, turn: 12 }, orb), cuppedHand()),
    raisedArm(sleeve, RED, sceptre, fist()),
  );
}

function queen(): Markup {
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
    pearled(
      "-49,-20 -30,-41 2,-48 30,-41 45,-22",
      7,
      band("-49,-20 -30,-41 2,-48 30,-41 45,-22", 7, GOLD),
    ),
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
      place(
        { turn: 36, scale: 0.64 },
        wheel(5, shape(symmetric("0,-26! 9,-28 16,-19 0,0!"), ROSE)),
      ),
      gem(0, 0, 3.4, GOLD),
    ),
  );
  const veil = "-66,150! -84,205 -108,256 -130,300! 132,290! 110,230 88,150!";
  return court(
    { ground: PINE, stone: RED },
    garment(veil, { ground: LINEN, weave: trellis(PALE_GOLD, GOLD) }),
    garment(SHOULDERS.queen, sleeve, "-120,284 -126,304 -122,324;112,266 122,292 118,322"),
    garment(
      "-84,256! -52,240! -40,282! 58,278! 66,238! 96,246! 92,290 100,370! -84,390! -76,310",
      sarafan,
    ),
    embroidered("-76,296 8,294 92,286", 15, WINE),
    jewelled("8,304 8,350", 18, GREEN),
    place({ x: 10, y: 158, scale: 1.04, turn: 4 }, head),
    pearled("-26,236 2,251 36,240", 11, jewelled("-26,236 2,251 36,240", 11, RED)),
    pearls("-28,252 -14,268 4,273 26,267 40,252", 5),
    drop(4, 275, 1.1, GREEN),
    bentArm(sleeve, RED, place({ scale: 0.88 }, restingHand())),
    raisedArm(sleeve, RED, place({ y: -6 }, rose, pinchingHand())),
  );
}

function jack(): Markup {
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
      outline: OUTLINES.oval,
      eyes: { iris: "#4c86c4", open: 0.95, gaze: 2.4 },
      brow: "11,-11 2,-14 -7,-13.5 -15,-9",
      browWidth: 3.6,
      browColour: FLAXEN.dark,
      nose: NOSES.straight,
      mouth: lips("#d9746a", 2.6, 0.8),
      blush: 0.7,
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
  return court(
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
}

export const HEARTS = { KH: king, QH: queen, JH: jack };
