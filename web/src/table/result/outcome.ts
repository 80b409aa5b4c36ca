/** How a game ended, in words for the viewer. */

import type { Frame, Outcome, Seat, SeatResult } from "../../game/boundary.ts";
import { t } from "../../i18n/index.ts";
import { describeEnd } from "../../score/words.ts";
import { listOf, nameOf } from "../words.ts";

export interface OutcomeText {
  /** For the viewer. Null for a spectator, and in a draw. */
  fate: "win" | "lose" | null;
  headline: string;
  details: string[];
  /** Who wears the fool's cap: the durak, the losing team, or else whoever resigned. */
  duraks: Seat[];
}

export interface Team {
  seats: Seat[];
  result: SeatResult;
}

const FATES = { won: "win", drawn: null, lost: "lose" } as const;
const BEST_FIRST: SeatResult[] = ["won", "drawn", "lost"];

/** Each seat's result. A site may be newer than its server, and release 1 does not send them. */
export function resultsOf({ players, rules }: Frame, outcome: Outcome): SeatResult[] {
  if (outcome.results) return outcome.results;
  return players.map((_, seat) => {
    if (outcome.losers.includes(seat)) return "lost";
    const drew = outcome.draw && (rules.teams || outcome.places.at(-1)?.includes(seat));
    return drew ? "drawn" : "won";
  });
}

/** Both teams, the better first. A team's result is that of the players who did not resign. */
export function teamsOf(frame: Frame, outcome: Outcome): Team[] {
  const results = resultsOf(frame, outcome);
  const teams = [0, 1].map((side): Team => {
    const seats = [...results.keys()].filter((seat) => seat % 2 === side);
    const stayed = results.find(
      (_, seat) => seats.includes(seat) && !outcome.resigned.includes(seat),
    );
    return { seats, result: stayed ?? "lost" };
  });
  return BEST_FIRST.flatMap((result) => teams.filter((team) => team.result === result));
}

/** How the game ended or, after the last game of a match, how the match did. */
export function describeResult(frame: Frame, outcome: Outcome): OutcomeText {
  const { score, players, seat } = frame;
  const game = describeOutcome(frame, outcome);
  if (!score?.over) return game;
  const [headline = "", ...details] = describeEnd({ score, players, seat });
  const isAmong = (seats: Seat[]): boolean => seats.includes(seat ?? -1);
  return {
    fate: isAmong(score.best) ? "win" : isAmong(score.worst) ? "lose" : null,
    headline,
    details: [...details, t("score.lastGame", { result: game.headline })],
    duraks: score.worst,
  };
}

export function describeOutcome(frame: Frame, outcome: Outcome): OutcomeText {
  const { seat, rules } = frame;
  const { resigned, epaulettes, draw } = outcome;
  const teams = String(rules.teams);
  const about = (key: string, seats: Seat[]): string[] => {
    const names = listOf(seats.map((seat) => nameOf(seat, frame)));
    const you = String(seat !== null && seats.includes(seat));
    return seats.length > 0 ? [t(key, { names, you, count: seats.length, teams })] : [];
  };

  const own = seat === null ? undefined : resultsOf(frame, outcome)[seat];
  const beaten = rules.teams
    ? teamsOf(frame, outcome).flatMap((team) => (team.result === "lost" ? team.seats : []))
    : outcome.losers;
  const [durak, gaveUp] = [about("result.durak", beaten), about("result.resigned", resigned)];
  const hasNoCards =
    rules.draws === false && outcome.holders.some((holder) => frame.board.counts[holder] === 0);
  const lines = [
    ...(own === "won" ? [t("result.win", { teams })] : []),
    ...(own === "won" && draw ? [t("result.others_drew")] : []),
    ...(own !== "won" && (draw || own === "drawn") ? [t("result.draw")] : []),
    ...(draw ? [t(`result.${draw}`)] : []),
    // Whoever resigned has lost, even if their partners went on to win.
    ...(own === "lost" && !beaten.includes(seat ?? -1) ? [gaveUp, durak] : [durak, gaveUp]).flat(),
    ...(hasNoCards ? [t("result.no_draws")] : []),
    ...(epaulettes.length > 0 ? [t("result.epaulettes", { count: epaulettes.length })] : []),
  ];
  const [headline = "", ...details] = lines;
  const duraks = beaten.length > 0 ? beaten : resigned;
  return { fate: own ? FATES[own] : null, headline, details, duraks };
}
