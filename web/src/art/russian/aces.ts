/** The aces' ornaments, after folk crafts. The card sets its pip in the empty middle. */

import { arc, symmetric, type Curve } from "./drawing/curve.ts";
import { frame } from "./drawing/figure.ts";
import {
  BLACK,
  GOLD,
  GREEN,
  INK,
  LEAF,
  NAVY,
  OCHRE,
  ORANGE,
  PALE_GOLD,
  PINE,
  RED,
  ROSE,
  SILVER,
  STEEL,
  TEAL,
  VIOLET,
  WHITE,
  WINE,
} from "./drawing/inks.ts";
import {
  berries,
  brooch,
  embroidered,
  gem,
  jewelled,
  leaf,
  lily,
  pearled,
  pearls,
  rod,
  rosette,
} from "./drawing/jewels.ts";
import {
  brush,
  copies,
  dot,
  group,
  line,
  pair,
  place,
  shape,
  wheel,
  type Markup,
} from "./drawing/pen.ts";

interface Palette {
  ground: string;
  stone: string;
}

/** A round frame with `ornament` above it and, turned about, below. The origin is its centre. */
function ace({ ground, stone }: Palette, ...ornament: Markup[]): Markup {
  const scallop = group(
    shape(symmetric("0,-17! 5,-10 10,-4 9,4!"), GOLD, 1.4),
    dot(0, -5, 2.8, stone, 0.8),
  );
  return group(
    frame(),
    place(
      { y: 350 },
      copies([{}, { turn: 180 }], ...ornament),
      wheel(40, place({ y: -137 }, scallop)),
      dot(0, 0, 134, WHITE),
      copies([{}, { turn: 180 }], embroidered(arc(123, -90.5, 90.5), 19, ground)),
      pearls(arc(104, 0, 357), 6.1),
    ),
  );
}

function leaves(spines: Curve, width: number, colour: string, vein?: string): Markup {
  return group(...spines.split(";").map((spine) => leaf(spine, width, colour, vein)));
}

/** Niello silver: a crown in leaves. */
function spades(): Markup {
  const crown = group(
    shape(symmetric("0,-66 30,-60 48,-36 40,0!"), VIOLET),
    pair(pearls("2,-66 30,-61 49,-36 44,-10", 6), pearls("6,-62 22,-40 20,-10", 4.4)),
    jewelled("0,-66 0,-8", 12, RED),
    pearled(jewelled, "-44,-2 0,-6 44,-2", 14, VIOLET),
    place({ y: -68, scale: 0.95 }, lily(GOLD, RED)),
  );
  return ace(
    { ground: NAVY, stone: VIOLET },
    pair(
      leaves("20,-150 44,-176 84,-186;64,-126 88,-142 110,-126;6,-150 14,-176 34,-194", 22, STEEL),
      rod("0,-146 30,-190 72,-216 98,-198 92,-172 72,-170 70,-186", 4, BLACK),
      leaves("48,-204 66,-236 90,-246;92,-178 102,-164 98,-146", 17, NAVY, SILVER),
      place({ x: 76, y: -190, scale: 0.72 }, rosette(VIOLET, GOLD)),
    ),
    place({ y: -148, scale: 1.15 }, lily(SILVER, VIOLET)),
    place({ y: -208 }, crown),
  );
}

/** Gorodets painting: a rose between two doves. */
function hearts(): Markup {
  const dove = group(
    leaves("14,6 36,0 52,-18;14,8 38,10 58,-2;14,10 36,20 56,16", 13, RED, GOLD),
    shape("-26,-22! -18,-30 -8,-26 -4,-12 10,-4 24,8! 4,18 -16,12 -23,-4 -21,-16", WHITE, 1.8),
    leaves("-6,4 6,-18 24,-36;-6,4 12,-8 32,-18", 13, GOLD),
    shape("-25,-24! -34,-19! -23,-17!", ORANGE, 1.2),
    dot(-17, -23, 1.8, INK),
    line("-6,17 -7,30;2,18 2,30", 2),
  );
  const petal = symmetric("0,-26! 9,-28 16,-19 0,0!");
  return ace(
    { ground: WINE, stone: RED },
    rod("0,-140 0,-250", 4, GREEN),
    pair(
      leaves("0,-150 16,-172 20,-204;30,-160 56,-150 78,-156", 17, GREEN, LEAF),
      rod("0,-146 34,-168 70,-170 86,-150", 3.4, PINE),
      berries(88, -142, RED),
      place({ x: 50, y: -200, scale: 1 }, dove),
      leaves("0,-256 36,-250 62,-262;0,-262 30,-286 48,-308", 20, GREEN, LEAF),
    ),
    place(
      { y: -270 },
      place({ scale: 1.4 }, wheel(6, shape(petal, RED, 1.2))),
      place({ turn: 30, scale: 0.92 }, wheel(6, shape(petal, ROSE, 1.4))),
      brooch(0, 0, 5, RED),
    ),
  );
}

/** Khokhloma: rowan and curling grass. */
function clubs(): Markup {
  return ace(
    { ground: PINE, stone: GREEN },
    pair(
      brush("4,-150 30,-200 22,-250;20,-230 50,-276 80,-284;40,-140 76,-148 104,-124", 6, OCHRE),
      rod("0,-144 12,-190 44,-232 82,-234 96,-206 80,-184 60,-192", 4, PINE),
      leaves(
        "22,-206 24,-240 40,-268;56,-236 72,-258 96,-262;88,-192 96,-174 88,-152;10,-180 36,-180 54,-164",
        19,
        GREEN,
        PALE_GOLD,
      ),
      berries(64, -206, RED),
    ),
    rod("0,-144 0,-250", 4, PINE),
    place({ y: -244, scale: 1.75 }, lily(GREEN, GOLD)),
    berries(0, -226, RED),
    place({ y: -148 }, lily(GOLD, RED)),
  );
}

/** Palekh lacquer: the firebird's tail. */
function diamonds(): Markup {
  const feather = group(
    pair(leaves("0,-30 10,-46 18,-54;0,-52 14,-68 24,-78;0,-76 18,-94 26,-112", 11, GOLD, ORANGE)),
    rod("0,0 0,-100", 2, ORANGE),
    shape(symmetric("0,-160! 10,-138 21,-114 12,-94 0,-88"), ORANGE, 1.6),
    shape(symmetric("0,-141! 13,-114 0,-96"), PALE_GOLD, 1.2),
    gem(0, -112, 5.4, TEAL),
  );
  const bird = group(
    pair(leaves("6,-14 40,-8 70,-14;6,-18 38,-22 66,-38;6,-22 30,-36 50,-60", 18, TEAL, WHITE)),
    leaves("2,-76 10,-86 22,-88;1,-76 4,-90 12,-99", 7, TEAL),
    shape("-13,-72! -5,-82 6,-77 7,-60 18,-34 12,-8 0,2! -13,-10 -18,-32 -6,-56 -6,-65", RED, 2),
    shape("-12,-76! -26,-69! -9,-66!", WHITE, 1.2),
    dot(-3, -73, 2.6, WHITE),
    dot(-3.4, -73, 1.4, INK),
    line("-10,-38 -5,-32 0,-38! 5,-32 10,-38;-8,-24 -4,-19 0,-24! 4,-19 8,-24", 1.6, GOLD),
  );
  return ace(
    { ground: TEAL, stone: RED },
    place(
      { y: -140 },
      copies(
        [-56, 56, -28, 28, 0].map((turn) => ({ turn, scale: 1.14 - Math.abs(turn) / 170 })),
        feather,
      ),
    ),
    place({ y: -146 }, bird),
  );
}

export const ACES = { AS: spades(), AH: hearts(), AC: clubs(), AD: diamonds() };
