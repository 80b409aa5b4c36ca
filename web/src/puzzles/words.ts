/** A puzzle, and how the attempt at it is going, in words. */

import { cardName } from "../art/names.ts";
import type { Move, Puzzle, PuzzleOpening, PuzzleTurn } from "../game/boundary.ts";
import { t } from "../i18n/index.ts";
import { readMove } from "../table/stage/preview.ts";
import { listOf } from "../table/words.ts";
import type { Phase } from "./attempt.svelte.ts";

export interface Note {
  text: string;
  tone?: "good" | "bad";
}

export function titleOf({ number, variant, grade }: Puzzle, isDaily: boolean): string {
  const name = isDaily ? t("puzzles.daily") : t("puzzles.number", { number });
  return [name, t(`setup.${variant}`), t(`puzzles.grade.${grade}`)].join(" · ");
}

export function noteOn(turn: PuzzleTurn, phase: Phase, opening: PuzzleOpening): Note {
  const { verdict, best, depth, frame } = turn;
  if (verdict === "lost" || verdict === "drawn") {
    const moment = frame.outcome ? "over" : phase;
    return { text: t(`puzzles.${verdict}.${moment}`), tone: "bad" };
  }
  if (phase === "shown") return { text: best ? instruction(best) : t("puzzles.shown") };
  if (verdict === "won") return { text: t("puzzles.solved"), tone: "good" };
  if (turn === opening) return { text: t("puzzles.task", { depth }) };
  return { text: t("puzzles.winning", { depth }), tone: "good" };
}

function instruction(move: Move): string {
  const { kind, cards } = readMove(move);
  const names = cards.map(cardName);
  const [target = "", card = ""] = names;
  return t(`puzzles.move.${kind}`, { cards: listOf(names), count: names.length, target, card });
}
