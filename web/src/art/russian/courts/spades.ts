/** Spades wear black and violet: a dread tsar, a proud widow, and a musketeer of the guard. */

import { daisies, ermine, fur, garment, pomegranates, sprigs, trellis } from "../cloth.ts";
import { arc, symmetric } from "../curve.ts";
import { AGE, face, lips, neck, NOSES, OUTLINES, profile } from "../face.ts";
import { bentArm, court, raisedArm, SHOULDERS } from "../figure.ts";
import { combed, GRIZZLED, locks, RAVEN } from "../hair.ts";
import { fist, graspingHand, pinchingHand, restingHand } from "../hands.ts";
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
  TEAL,
  VIOLET,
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
  const robe = { ground: BLACK, weave: pomegranates(STEEL, RED) };
  const sleeve = { ground: VIOLET, weave: trellis(NAVY, GOLD) };
  const tooth = group(
    shape(symmetric("0,-26! 4,-19 10,-14 6,-7! 10,4!"), GOLD, 1.4),
    dot(0, -12, 3.2, TEAL, 1),
  );
  const crown = group(
    shape(symmetric("0,-116! 12,-100 36,-78 46,-44!"), WINE),
    drop(0, -124, 1.3, GOLD),
    pair(line("3,-110 12,-90 20,-50", 1.6, GOLD)),
    place({ y: -80, scale: 0.8 }, row("-40,3 0,0 40,3", 26, tooth)),
    band("-34,-76 0,-79 34,-76", 4, GOLD),
    ...[-42, 42, -22, 22, 0].map((x) => place({ x, y: -47, turn: x / 3.4, scale: 1.05 }, tooth)),
    fur("-52,-42 -26,-47 0,-48 26,-47 51,-42 52,-27 42,-23 0,-28 -44,-21 -53,-26", BLACK, STEEL),
  );
  const head = group(
    combed(
      "-40,-34! 42,-34! 48,10 44,48! -58,56! -58,10",
      GRIZZLED,
      ["-48,-30 -60,14 -58,56", "42,-30 48,10 44,48"],
      20,
    ),
    face({
      outline: OUTLINES.gaunt,
      eyes: { iris: "#6d7f74", open: 0.7, gaze: -2.6 },
      brow: "14,-4 5,-9.5 -6,-15 -17,-12",
      browWidth: 5.6,
      browColour: INK,
      nose: NOSES.hooked,
      mouth: "",
      blush: 0.15,
      wrinkles: `${AGE};3,-20 4,-14 3,-8;10,-20 9,-14 10,-9;-31,12 -22,18 -17,30`,
    }),
    combed(
      "-42,-24! -36,6 -28,28 -12,38 10,33 28,33 38,18! 38,52 29,88 22,112 24,142! 8,120! 5,126! -12,96 -34,62 -46,20",
      GRIZZLED,
      ["-44,-10 -32,62 10,130", "39,18 33,76 24,140"],
      10,
    ),
    locks("-14,48 -6,80 8,112;20,50 20,78 16,112;6,50 9,84 18,126", 11, GRIZZLED),
    place({ x: 11, y: 40 }, lips("#b9675f", -2, 0.7)),
    locks("11,31 -2,34 -12,46 -17,68;14,31 25,34 32,46 33,66", 9, GRIZZLED),
    place({ x: -2 }, crown),
  );
  const staff = group(
    rod("0,70 0,-140", 8, BLACK),
    pearls("0,-46 0,-128", 3.4),
    ...[-36, -86, -132].map((y) => shape(`-9,${y} 0,${y - 7} 9,${y} 0,${y + 7}`, GOLD, 1.5)),
    place(
      { y: -146 },
      pair(
        shape("0,8! 14,2 26,-8 26,-20 18,-22! 24,-32 38,-26 40,-8 26,10 6,16!", GOLD, 1.7),
        dot(32, -14, 2.6, RED, 1),
      ),
      rod("0,-14 0,-50;-9,-40 9,-40", 4, GOLD),
      dot(0, -16, 11, GOLD, 1.6),
      brooch(0, 4, 5.5, VIOLET),
    ),
  );
  const cross = group(
    wheel(4, shape(symmetric("0,-20! 8,-17! 3,-3!"), GOLD, 1.4), dot(0, -22, 2.8, WHITE, 1)),
    gem(0, 0, 4, RED),
  );
  return court(
    { ground: VIOLET, stone: RED },
    garment(SHOULDERS.king, robe, "-146,286 -138,304 -140,324"),
    garment("-50,220! 60,220! 60,370! -50,370!", { ground: WINE, weave: trellis(INK, GOLD) }),
    ermine("-44,200 -20,240 -32,290 -34,385! -92,390! -96,316 -118,278 -96,236"),
    ermine("50,196 104,208 142,240 118,286 112,350! 62,350! 58,290 34,240"),
    pearls("-24,250 -6,286 18,290 42,280 48,256", 5, GOLD),
    place({ x: 28, y: 302, scale: 0.8 }, cross),
    place({ x: 6, y: 152, scale: 1.04, flip: true }, head),
    bentArm(sleeve, TEAL, restingHand(TEAL)),
    raisedArm(sleeve, TEAL, staff, fist()),
  );
}

function queen(): Markup {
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
    pearled(
      "-50,-18 -30,-40 2,-46 30,-40 46,-20",
      9,
      jewelled("-50,-18 -30,-40 2,-46 30,-40 46,-20", 9, VIOLET, SILVER),
    ),
    drop(5, -37, 0.9, VIOLET),
    pearls(
      "-56,-12 -58,20 -56,58;-63,-16 -66,16 -64,44;52,-14 54,20 52,56;59,-18 62,16 60,42",
      4.4,
    ),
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
  return court(
    { ground: NAVY, stone: VIOLET },
    garment("-60,130! -78,200 -104,254 -130,300! 134,290! 106,226 80,130!", {
      ground: BLACK,
      weave: trellis(VIOLET, STEEL),
    }),
    garment(SHOULDERS.queen, sleeve),
    garment("-98,262! -28,236 42,236 100,254! 90,300 100,370! -84,390! -82,310", gown),
    pearled("8,280 8,350", 18, jewelled("8,280 8,350", 18, VIOLET, SILVER)),
    pearled(
      "-76,256 -44,278 8,286 58,276 86,250",
      18,
      embroidered("-76,256 -44,278 8,286 58,276 86,250", 14, VIOLET, WHITE),
    ),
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
}

function jack(): Markup {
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
  return court(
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
    pearled("-36,212 -4,232 34,231", 20, embroidered("-36,212 -4,232 34,231", 15, RED)),
    bentArm(
      sleeve,
      RED,
      place({ x: 32, y: -14, turn: 24 }, place({ turn: -18 }, sabre), graspingHand()),
    ),
    raisedArm(sleeve, RED, bardiche, fist()),
  );
}

export const SPADES = { KS: king, QS: queen, JS: jack };
