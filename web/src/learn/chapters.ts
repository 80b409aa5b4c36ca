/** The rules page: its chapters, and the cards that illustrate them. Hearts are always trumps. */

import type { Card } from "../game/boundary.ts";

export type Drawing =
  | { kind: "fan"; cards: Card[] }
  | { kind: "stock"; trump: Card }
  /** A card of the hand and the one under the stock, which change places. */
  | { kind: "exchange"; given: Card; trump: Card }
  /** An attack card, and the trump that is held up against it. */
  | { kind: "show"; attack: Card; trump: Card }
  /** Attack cards, each with the card laid on it. */
  | { kind: "bout"; pairs: [Card, Card?][] }
  /** Players in clockwise order, by avatar, each with the key of their role. */
  | { kind: "seats"; seats: [avatar: string, role: string][] }
  | { kind: "durak"; epaulettes: [Card, Card] };

export interface Example {
  /** Its caption is `rules.example.<id>`. */
  id: string;
  drawing: Drawing;
  allowed?: boolean;
}

export interface Chapter {
  /** Its words are `rules.<id>.title` and `rules.<id>.text`, a paragraph to a line. */
  id: string;
  examples: Example[];
}

function bout(id: string, pairs: [Card, Card?][], allowed?: boolean): Example {
  return { id, drawing: { kind: "bout", pairs }, allowed };
}

function seats(id: string, roles: string[]): Example {
  const avatars = ["olga", "boris", "vera", "ivan"];
  return {
    id,
    drawing: { kind: "seats", seats: avatars.map((avatar, seat) => [avatar, roles[seat] ?? ""]) },
  };
}

export const CHAPTERS: Chapter[] = [
  {
    id: "aim",
    examples: [
      {
        id: "ranks",
        drawing: { kind: "fan", cards: ["6S", "7S", "8S", "9S", "10S", "JS", "QS", "KS", "AS"] },
      },
    ],
  },
  { id: "deal", examples: [{ id: "stock", drawing: { kind: "stock", trump: "7H" } }] },
  {
    id: "attack",
    examples: [bout("oneRank", [["7S"], ["7D"]], true), bout("twoRanks", [["7S"], ["8S"]], false)],
  },
  {
    id: "defence",
    examples: [
      bout("higher", [["7S", "10S"]], true),
      bout("trump", [["AC", "6H"]], true),
      bout("otherSuit", [["7S", "KD"]], false),
      bout("lowerTrump", [["JH", "8H"]], false),
    ],
  },
  {
    id: "throwing",
    examples: [
      bout("thrown", [["7S", "10S"], ["10D"]], true),
      bout("notThrown", [["7S", "10S"], ["9D"]], false),
    ],
  },
  { id: "taking", examples: [bout("taken", [["8C", "QC"], ["QH"], ["8D"]])] },
  {
    id: "after",
    examples: [
      bout("beaten", [
        ["7S", "10S"],
        ["10D", "KD"],
        ["7C", "6H"],
      ]),
    ],
  },
  {
    id: "transfer",
    examples: [
      bout("passed", [["8S"], ["8D"]], true),
      bout("tooLate", [["8S", "JS"], ["8C"], ["8D"]], false),
    ],
  },
  { id: "company", examples: [seats("company", ["attacks", "defends", "throws", "throws"])] },
  { id: "teams", examples: [seats("teams", ["attacks", "defends", "throws", "waits"])] },
  {
    id: "end",
    examples: [{ id: "epaulettes", drawing: { kind: "durak", epaulettes: ["6S", "6D"] } }],
  },
];

function fan(id: string, cards: Card[], allowed?: boolean): Example {
  return { id, drawing: { kind: "fan", cards }, allowed };
}

export const HOUSE_RULES: Chapter[] = [
  {
    id: "show_trump",
    examples: [
      { id: "shown", drawing: { kind: "show", attack: "8S", trump: "8H" }, allowed: true },
      { id: "notShown", drawing: { kind: "show", attack: "8S", trump: "8D" }, allowed: false },
    ],
  },
  {
    id: "swap_trump",
    examples: [{ id: "exchanged", drawing: { kind: "exchange", given: "6H", trump: "KH" } }],
  },
  {
    id: "spades_only",
    examples: [
      bout("higherSpade", [["7S", "10S"]], true),
      bout("trumpOnSpade", [["7S", "AH"]], false),
    ],
  },
  { id: "simple", examples: [bout("nothingThrown", [["7S", "10S"], ["10D"]], false)] },
  { id: "draws", examples: [bout("lastCards", [["QC", "KC"]])] },
  {
    id: "redeal",
    examples: [
      fan("fourOfASuit", ["7C", "9C", "JC", "AC", "8D", "KD"], true),
      fan("fiveOfASuit", ["7C", "9C", "JC", "QC", "AC", "KD"], false),
    ],
  },
];
