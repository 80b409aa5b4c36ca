/** A running score in words. */

import { playerName } from "../art/names.ts";
import type { Goal, Player, Score, Seat } from "../game/boundary.ts";
import { t } from "../i18n/index.ts";
import { listOf } from "../table/words.ts";

/** A score, whose it is, and who looks at it. */
export interface Scored {
  score: Score;
  players: Player[];
  seat: Seat | null;
}

export function describeGoal(goal: Goal | null | undefined): string {
  return goal ? t(`score.goal.${goal.kind}`, { count: goal.count }) : t("score.goal.none");
}

/** "Game 3 of 5". While a game is `playing`, the score does not have it yet. */
export function describeProgress({ goal, games, over }: Score, playing = false): string {
  if (over) return describeGoal(goal);
  const values = { number: games + Number(playing), count: goal?.count ?? 0 };
  return t(`score.progress.${goal?.kind ?? "none"}`, values);
}

/** The button that leads to the next game. */
export function rematchLabel(score: Score | undefined): string {
  if (!score?.goal) return t("game.rematch");
  return t(score.over ? "score.newMatch" : "score.nextGame");
}

/** How a match ended: its durak first, unless the viewer has won it. */
export function describeEnd({ score, players, seat }: Scored): string[] {
  if (score.worst.length === 0) return [t("score.level")];
  const about = (key: string, seats: Seat[]): string => {
    const named = players.filter((_, each) => each !== seat && seats.includes(each));
    const you = named.length === seats.length ? "no" : named.length > 0 ? "shared" : "alone";
    return t(key, { you, names: listOf(named.map(playerName)), count: named.length });
  };
  const lines = [about("score.worst", score.worst), about("score.best", score.best)];
  return seat !== null && score.best.includes(seat) ? lines.reverse() : lines;
}
