/** Clubs wear green: a stout boyar, his hospitable wife, and an archer. */

import { daisies, fur, garment, pomegranates, sprigs, trellis } from "../cloth.ts";
import { arc, symmetric } from "../curve.ts";
import { AGE, face, lips, neck, NOSES, OUTLINES } from "../face.ts";
import { bentArm, court, pearlNet, raisedArm, SHOULDERS } from "../figure.ts";
import { CHESTNUT, combed, GINGER, locks } from "../hair.ts";
import { fist, graspingHand, pinchingHand } from "../hands.ts";
import {
  GOLD,
  GREEN,
  LEAF,
  LINEN,
  OCHRE,
  ORANGE,
  PALE_GOLD,
  PINE,
  RED,
  SABLE,
  SILVER,
  WHITE,
  WINE,
  WOOD,
} from "../inks.ts";
import {
  band,
  berries,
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
  type Markup,
} from "../pen.ts";

function king(): Markup {
  const coat = { ground: GREEN, weave: pomegranates(GOLD, RED) };
  const sleeve = { ground: RED, weave: trellis(WINE, GOLD) };
  const hat = group(
    fur("-60,-112! 0,-122 60,-112! 52,-70 47,-28! 0,-32 -47,-26! -52,-70", SABLE, WOOD),
    ...[-40, 40].map((x) => place({ x, y: -44, turn: x / 3, scale: 0.85 }, lily(GOLD, RED))),
    pair(rod("21,-46 23,-70", 2.4, GOLD), dot(23, -73, 4, WHITE, 1.2)),
    place({ y: -48, scale: 1.3 }, lily(GOLD, GREEN)),
    pearled("-50,-33 0,-40 50,-34", 13, jewelled("-50,-33 0,-40 50,-34", 13, RED)),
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
  return court(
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
}

function queen(): Markup {
  const jacket = { ground: GREEN, weave: pomegranates(PALE_GOLD, RED) };
  const sleeve = { ground: LINEN, weave: sprigs(LEAF, GREEN) };
  const kokoshnik = place(
    { x: -2, y: -26 },
    shape(`${arc(94, -112, 112)}! 0,30!`, GREEN),
    row(
      arc(92, -112, 112),
      19,
      shape(symmetric("0,-11 8,-6 10,4!"), GOLD, 1.4),
      dot(0, -4, 2.6, RED, 0.8),
    ),
    pearls(arc(87, -112, 112), 5.4),
    row(arc(56, -104, 104), 29, place({ scale: 0.66 }, lily(GOLD, RED))),
    pearls(arc(55, -108, 108), 4.6),
    shape(`${arc(51, -108, 108)}! 0,30!`, WINE, 1),
    row(arc(37, -70, 70), 18, gem(0, 0, 2.6, GREEN)),
  );
  const head = group(
    neck(),
    kokoshnik,
    face({
      outline: OUTLINES.round,
      eyes: { iris: SABLE, open: 0.85, gaze: 1.6, lashes: true },
      brow: "11,-11 2,-15 -8,-14 -16,-8",
      browWidth: 3.4,
      browColour: CHESTNUT.dark,
      nose: NOSES.snub,
      mouth: lips(RED, 3.4, 1.05),
      blush: 1.2,
      wrinkles: "-5,30 -7.5,34 -7,38;25,30 26.5,33 26,37",
    }),
    combed(
      "-44,-40! 40,-40! 41,-6! 32,-24 4,-32 -28,-22 -40,8! -49,-10",
      CHESTNUT,
      ["4,-34 -28,-22 -40,8", "-20,-46 -46,-30 -48,0"],
      4,
    ),
    jewelled("-50,-20 -30,-40 2,-46 30,-40 46,-22", 13, RED),
    pearlNet(),
    ...[-47, 45].map((x) =>
      group(pearls(`${x},-8 ${x},22`, 4), brooch(x, 30, 3.4, GREEN), drop(x, 41, 0.8, WHITE)),
    ),
  );
  const goblet = group(
    rod("0,20 0,-40", 5, GOLD),
    shape(symmetric("0,14! 6,20 19,27! 0,30"), GOLD, 1.6),
    place(
      { y: -38 },
      shape(symmetric("0,-62! 30,-62! 25,-44 27,-24 18,-7 0,2"), GOLD),
      tint("18,-61! 29,-61! 24,-44 26,-24 17,-8 4,0! 17,-22", OCHRE, 0.55),
      shape("-30,-62 0,-69 30,-62 0,-56", WINE, 1.8),
      pair(line("3,0 8,-12 9,-24;8,-2 19,-14 20,-25", 1.2)),
      jewelled("-26,-37 0,-33 26,-37", 13, GREEN),
      gem(0, 6, 4, RED),
    ),
  );
  const rowan = group(
    rod("0,30 0,-20 4,-44", 2.4, SABLE),
    leaf("0,-22 -14,-32 -22,-50", 11, LEAF),
    leaf("2,-24 18,-26 32,-36", 11, LEAF),
    berries(4, -48, RED),
  );
  return court(
    { ground: WINE, stone: GREEN },
    garment("-72,150! -88,205 -110,256 -130,300! 134,290! 112,226 92,150!", {
      ground: WHITE,
      weave: daisies(PALE_GOLD, LEAF),
    }),
    garment(SHOULDERS.queen, sleeve),
    garment("-104,266! -28,236 42,236 106,256! 104,300 116,370! -100,390! -94,310", jacket),
    place({ x: 8, y: 160, scale: 1.03, flip: true, turn: -3 }, head),
    shape("-24,236! 10,246 46,236! 40,280! 8,300! -24,280!", WHITE),
    pearls("-20,234 10,246 44,234;-20,243 10,256 44,243", 5),
    pearls("-20,252 10,268 42,252", 6, RED),
    fur(
      "-30,228 -20,262 8,286! 38,262 50,228 94,248 70,282 24,306 22,360! -8,360! -8,306 -54,286 -84,254",
      SABLE,
      WOOD,
    ),
    brooch(8, 294, 6, RED),
    bentArm(
      sleeve,
      RED,
      place({ x: 28, y: -12, turn: 24, scale: 0.82 }, place({ turn: -14 }, rowan), graspingHand()),
    ),
    raisedArm(sleeve, RED, place({ y: -6 }, goblet, pinchingHand())),
  );
}

function jack(): Markup {
  const kaftan = { ground: GREEN, weave: sprigs(LEAF, PALE_GOLD) };
  const sleeve = { ground: WINE, weave: trellis(RED, GOLD) };
  const cap = group(
    leaf("-30,-52 -52,-84 -62,-126", 17, ORANGE),
    leaf("-34,-50 -62,-72 -80,-102", 13, GOLD),
    garment(
      "-42,-40! -34,-74 -12,-100 8,-108 26,-84 38,-44!",
      { ground: GREEN },
      "4,-102 -4,-78 -2,-56",
    ),
    shape("-50,-22! -54,-52! -20,-56 8,-58! 14,-38! 20,-58! 48,-54! 43,-28! 0,-32", GOLD),
    pearls("-48,-47 -20,-51 4,-52;24,-52 43,-49", 3.6),
    embroidered("-50,-27 -4,-36 44,-32", 7, WINE),
    gem(-34, -44, 4, RED),
  );
  const head = group(
    neck(),
    face({
      outline: OUTLINES.square,
      eyes: { iris: "#5f7a3a", open: 0.75, gaze: -2.8 },
      brow: "12,-8 3,-11.5 -7,-13 -16,-10",
      browWidth: 4.4,
      browColour: CHESTNUT.dark,
      nose: NOSES.straight,
      mouth: place({ y: 2 }, lips("#cf7468", 0.8, 0.75)),
      blush: 0.5,
      wrinkles: "12,52 12.5,55 12,58",
    }),
    brush("11,31.5 2,32.5 -8,37;14,31.5 21,32.5 28,36", 3.6, CHESTNUT.colour),
    combed(
      "-48,-34! 44,-36! 47,-10 44,14! 39,-4 36,-20! 20,-22! 16,-26! 12,-21! -12,-20! -16,-25! -20,-19! -31,-17! -32,6 -30,26! -44,30 -58,24! -57,-6",
      CHESTNUT,
      ["-50,-36 -58,-4 -56,30", "42,-38 47,-10 44,20"],
      18,
    ),
    place({ turn: -4 }, cap),
  );
  const stave = "34,-196 20,-176 0,-140 -8,-96 2,-46 0,0 2,40 -4,80";
  const bow = group(
    line("30,-188 34,80", 1.4),
    rod(stave, 10, RED),
    line(stave, 2, PALE_GOLD),
    cord("34,-196 27,-185;-6,-122 -8,-104;2,-50 1,-26", 11),
  );
  const arrow = group(
    rod("0,0 0,-112", 2.6, WOOD),
    pair(
      shape("1,-74! 9,-86! 9,-112! 1,-102!", WHITE, 1.2),
      tint("2,-84! 8,-93! 8,-101! 2,-92!", RED),
    ),
  );
  const arrowhead = group(
    rod("0,-50 0,80", 3.4, PALE_GOLD),
    shape(symmetric("0,74! 8,84! 0,110!"), SILVER, 1.5),
    line("0,76 0,104", 1),
  );
  return court(
    { ground: PINE, stone: RED },
    copies(
      [
        { x: 74, y: 268, turn: 2 },
        { x: 76, y: 272, turn: 20 },
        { x: 76, y: 262, turn: 11 },
      ],
      arrow,
    ),
    embroidered("68,216 110,224", 13, WINE),
    shape("70,226! 107,233! 100,270! 66,270!", WOOD),
    garment(SHOULDERS.jack, sleeve),
    garment(
      "-116,264! -104,254 -30,228 42,228 104,246 118,258! 104,290! 108,370! -98,390! -98,300!",
      kaftan,
    ),
    cord("-115,264 -104,282 -98,304;117,258 108,274 104,292 107,330", 6),
    embroidered("-22,244 20,262 44,290 48,345", 14, WINE),
    ...[278, 296, 314].map((y) => gem(66, y, 2.6, WHITE)),
    place({ x: 2, y: 158, scale: 1.06, flip: true }, head),
    fur("-28,220 4,230 38,210 56,230 8,258 -44,238", "#b98d55", LINEN),
    bentArm(
      sleeve,
      GREEN,
      place(
        { x: 32, y: -14, turn: 24 },
        place({ turn: -38 }, place({ y: 30, turn: 180 }, arrowhead)),
        graspingHand(),
      ),
    ),
    raisedArm(sleeve, GREEN, bow, fist()),
  );
}

export const CLUBS = { KC: king, QC: queen, JC: jack };
