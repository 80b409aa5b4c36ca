import { expect, test } from "vitest";
import type { Frame, GameEvent, Step } from "../game/boundary.ts";
import { chooseLanguage } from "../i18n/index.ts";
import { linesOf } from "./news.ts";

chooseLanguage("en");

const players = ["Anya", "Borya", "Vika"].map((name) => ({ name, avatar: "fox", bot: null }));
const step = (event: GameEvent, attacks = 1) =>
  ({ event, board: { table: Array(attacks).fill(["6S", null]) } }) as Step;

test("the news tells a lead from a throw-in, and joins the passes that come in a row", () => {
  const news = [
    step({ kind: "attack", seat: 0, cards: ["6S"] }),
    step({ kind: "beat", seat: 1, target: "6S", card: "7S" }),
    step({ kind: "done", seat: 0 }),
    step({ kind: "attack", seat: 2, cards: ["7D"] }, 2),
    step({ kind: "take", seat: 1 }),
    step({ kind: "done", seat: 0 }),
    step({ kind: "done", seat: 2 }),
    step({ kind: "pickup", seat: 1, cards: ["6S", "7S", "7D"] }),
  ];
  expect(linesOf(news, { players, seat: null } as Frame)).toEqual([
    { text: "Anya leads", cards: ["6S"] },
    { text: "Borya beats:", cards: ["7S"], target: "6S" },
    { text: "Anya is done" },
    { text: "Vika throws in", cards: ["7D"] },
    { text: "Borya takes", ends: false },
    { text: "Anya and Vika are done" },
    { text: "Borya picks up 3 cards", ends: true },
  ]);
});
