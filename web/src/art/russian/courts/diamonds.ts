/** Diamonds wear amber and turquoise: a warrior prince, a tsarevna, and a minstrel. */

import { daisies, garment, pomegranates, scales, sprigs, trellis } from "../cloth.ts";
import { arc, symmetric } from "../curve.ts";
import { ear, face, fullFace, grin, lips, neck, NOSES, OUTLINES } from "../face.ts";
import { bentArm, court, raisedArm, SHOULDERS } from "../figure.ts";
import { CHESTNUT, combed, GINGER, locks, plait } from "../hair.ts";
import { cuppedHand, fist, frettingHand, pinchingHand, restingHand } from "../hands.ts";
import {
  GOLD,
  GREEN,
  INK,
  NAVY,
  ORANGE,
  PALE_GOLD,
  RED,
  SABLE,
  SILVER,
  SKIN,
  SKIN_SHADE,
  STEEL,
  TEAL,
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
  gem,
  jewelled,
  leaf,
  lily,
  pearled,
  pearls,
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
  const armour = { ground: GOLD, weave: scales(WHITE) };
  const cloak = { ground: ORANGE, weave: pomegranates(PALE_GOLD, WINE) };
  const sleeve = { ground: TEAL, weave: trellis(NAVY, PALE_GOLD) };
  const point = group(
    shape(symmetric("0,-40! 5,-31 13,-23 9,-12! 13,0!"), GOLD, 1.6),
    dot(0, -42, 3.6, WHITE, 1.2),
    gem(0, -20, 3, RED),
  );
  const crown = group(
    shape(symmetric("0,-122! 7,-104 32,-84 46,-44!"), SILVER),
    tint("1,-116! 7,-103 31,-84 45,-44! 22,-44! 17,-84", STEEL),
    pair(line("3,-106 16,-84 22,-50", 2.4, GOLD)),
    shape(symmetric("0,-124! 6,-106 17,-94! 0,-90"), GOLD, 1.5),
    gem(0, -119, 2.6, RED),
    copies(
      [-42, 42, -23, 23, 0].map((x) => ({ x, y: -43, turn: x * 0.62, scale: 1.12 })),
      point,
    ),
    pearled("-50,-32 0,-40 49,-33", 14, jewelled("-50,-32 0,-40 49,-33", 14, TEAL)),
  );
  const head = group(
    locks(
      "42,-26 50,8 46,34 58,52;-48,-26 -60,8 -58,36 -72,54;-42,-20 -50,14 -46,42 -56,66",
      22,
      CHESTNUT,
    ),
    face({
      outline: OUTLINES.square,
      eyes: { iris: TEAL, open: 0.85, gaze: 2 },
      brow: "13,-7.5 4,-11.5 -7,-13.5 -17,-9",
      browWidth: 5.4,
      browColour: CHESTNUT.dark,
      nose: NOSES.straight,
      mouth: "",
      blush: 0.55,
      wrinkles: "-22,8 -14,10 -6,8;6,-19 7,-14 6,-9;0,19 -6,25 -9,31",
    }),
    combed(
      "-44,-28! -33,-24! -33,4 -24,26 -10,38 10,34 30,34 39,16! 43,42 38,68 16,88 -14,82 -38,58 -47,20",
      CHESTNUT,
      ["-46,-20 -42,50 -6,90", "41,10 42,54 22,88"],
      12,
    ),
    locks(
      "-38,26 -34,52 -20,74;36,34 37,58 28,78;-22,44 -16,68 -2,88;26,50 26,70 17,90;-2,52 1,72 8,94;12,52 13,70 10,86",
      13,
      CHESTNUT,
    ),
    place({ x: 11, y: 41 }, lips("#cf7468", 0, 0.9)),
    locks("11,31 -2,33 -14,40 -24,48;14,31 24,33 33,39 39,47", 11, CHESTNUT),
    place({ x: -2 }, crown),
  );
  const sword = group(
    shape(symmetric("0,-204! 12,-178! 14,-34!"), SILVER),
    tint("0,-201! 11,-178! 13,-34! 0,-34!", STEEL),
    line("0,-180 0,-130", 1.6),
    embroidered("0,-40 0,-130", 7, NAVY),
    rod("0,-30 0,30", 9, WINE),
    gem(-2, 35, 5, RED),
    shape(symmetric("0,-44! 10,-37 26,-38 36,-46! 40,-35 28,-27 0,-24"), GOLD),
    gem(0, -33, 4, RED),
  );
  const shield = group(
    dot(0, 0, 76, GOLD, 2.6),
    dot(0, 0, 62, RED, 1.6),
    wheel(24, dot(0, 69, 3, WHITE, 1)),
    wheel(8, place({ y: -18, scale: 0.95 }, lily(GOLD, TEAL))),
    brooch(0, 0, 11, TEAL),
  );
  return court(
    { ground: TEAL, stone: RED },
    garment(SHOULDERS.king, armour),
    garment("124,218! 162,252 186,300 196,340! 112,340! 110,270", sleeve),
    jewelled("124,218 110,270 114,330", 14, RED),
    garment(
      "-208,400! -196,340 -168,294 -116,262 -52,212 40,206 70,214! 40,252 -6,286 -30,330 -36,400!",
      cloak,
      "30,246 -50,270 -110,310;-40,236 -110,266 -150,310",
    ),
    embroidered("74,216 40,254 -4,286 -26,326 -32,372", 12, WINE),
    place({ x: 2, y: 153, scale: 1.06 }, head),
    brooch(72, 226, 10, TEAL),
    place({ x: -108, y: 344 }, shield),
    raisedArm(sleeve, RED, sword, fist()),
  );
}

function queen(): Markup {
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
    pearled(
      "-47,-18 -29,-39 0,-46 29,-39 47,-18",
      6,
      band("-47,-18 -29,-39 0,-46 29,-39 47,-18", 6, ORANGE),
    ),
    drop(0, -38, 0.95, TEAL),
  );
  const flames =
    "0,-30 16,-44 30,-46;0,-50 24,-66 42,-66;2,-70 32,-90 50,-96;4,-92 36,-118 46,-138;4,-110 26,-144 24,-170";
  const feather = group(
    pair(
      ...flames.split(";").map((spine, index) => leaf(spine, 14, index % 2 ? GOLD : ORANGE, RED)),
    ),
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
  return court(
    { ground: WINE, stone: TEAL },
    garment("-66,150! -84,205 -108,256 -130,300! 134,290! 110,230 86,150!", {
      ground: PALE_GOLD,
      weave: trellis(GOLD, ORANGE),
    }),
    garment(SHOULDERS.queen, sleeve),
    garment("-94,260! -28,236 42,236 98,253! 88,300 98,370! -80,390! -78,310", gown),
    pearled("8,280 8,350", 16, jewelled("8,280 8,350", 16, TEAL)),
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
}

function jack(): Markup {
  const kaftan = { ground: TEAL, weave: sprigs(NAVY, PALE_GOLD) };
  const sleeve = { ground: ORANGE, weave: trellis(PALE_GOLD, PALE_GOLD) };
  const cap = group(
    garment(
      "-42,-42! -38,-76 -10,-98 30,-102 62,-84 72,-52! 52,-66 36,-66! 40,-44!",
      { ground: ORANGE, weave: trellis(RED, PALE_GOLD) },
      "36,-66 20,-76 0,-76;-16,-56 -20,-70 -12,-86",
    ),
    gem(73, -46, 4.4, GOLD),
    pearled("-48,-35 -4,-45 44,-40", 14, embroidered("-48,-35 -4,-45 44,-40", 12, TEAL)),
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
    line("-216,-4 44,-3;-216,0 53,0;-216,4 62,3", 0.7, WHITE),
  );
  return court(
    { ground: WINE, stone: TEAL },
    garment(SHOULDERS.jack, sleeve),
    garment("-106,256! -30,228 42,228 104,246! 98,286 106,370! -98,390! -94,310", kaftan),
    cord("-106,256 -94,300 -96,350;104,246 98,286 101,330", 6),
    shape("-32,230! 40,230! 30,290! -18,290!", WHITE),
    embroidered("-12,244 -10,290", 9, RED),
    place({ x: 0, y: 162, scale: 1.08, turn: -6 }, head),
    embroidered("-30,232 4,245 38,230", 13, RED),
    raisedArm(
      sleeve,
      TEAL,
      place({ y: -4 }, frettingHand(place({ y: -14, turn: -24 }, balalaika))),
    ),
    bentArm(sleeve, TEAL, place({ turn: 14, scale: 0.92 }, restingHand(TEAL))),
  );
}

export const DIAMONDS = { KD: king, QD: queen, JD: jack };
