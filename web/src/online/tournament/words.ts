/** Tournaments in words. */

import { translatedName } from "../../art/names.ts";
import type { TournamentHeading, TournamentPage, TournamentRow } from "../../game/boundary.ts";
import { t } from "../../i18n/index.ts";
import { inOwnLanguage } from "../../i18n/words.ts";
import { clock, day, number } from "../../profile/words.ts";
import { minutesAndSeconds } from "../common/words.ts";

const HOUR_MS = 3_600_000;

export const nameOf = ({ name }: TournamentHeading): string =>
  inOwnLanguage(name) || t("tournament.nameless");

export const pointsText = (points: number): string => number(points, 2);

/** Someone who has deleted their profile keeps their row. */
export const playerOf = ({ player }: TournamentRow) =>
  player
    ? { ...player, name: translatedName(player.name) }
    : { name: t("ranking.deleted"), avatar: "", rank: null };

export const formatOf = ({ rounds, minutes }: TournamentHeading): string =>
  rounds ? t("tournament.rounds", { count: rounds }) : t("tournament.arena", { minutes });

export function phaseOf({ phase, round, rounds, starts }: TournamentHeading): string {
  if (phase === "finished") return t(`tournament.phase.${round ? "finished" : "calledOff"}`);
  if (phase === "running") {
    return t(`tournament.phase.${rounds ? "round" : "arena"}`, { round, rounds });
  }
  if (starts === null) return t("tournament.phase.open");
  return t("tournament.phase.starts", { time: `${day(starts)}, ${clock(starts)}` });
}

/** What everyone is waiting for. The page came at `heard`, and it is `now`. */
export function awaitedIn(page: TournamentPage, heard: number, now: number): string {
  const time = (left: number) => minutesAndSeconds(Math.max(0, Math.ceil(left / 1000)));
  const { phase, lacking, starts, next_in, ends_in, playing } = page;
  if (phase === "finished") return "";
  if (lacking > 0) return t("tournament.status.lacking", { count: lacking });
  if (phase === "open") {
    if (starts === null) return page.may_begin ? "" : t("tournament.status.awaitOrganiser");
    const soon = starts - now < HOUR_MS;
    return soon ? t("tournament.status.startsIn", { time: time(starts - now) }) : "";
  }
  if (next_in !== null) {
    const left = heard + next_in - now;
    return t(`tournament.status.${left > 0 ? "next" : "seating"}`, { time: time(left) });
  }
  if (page.closing && !page.rounds) return t("tournament.status.closing");
  if (ends_in !== null) return t("tournament.status.left", { time: time(heard + ends_in - now) });
  return t("tournament.status.playing", { count: playing });
}

export const placeOf = ({ me, entrants }: TournamentPage): string =>
  t("tournament.me.place", { place: me?.place ?? null, count: entrants });

export const takesEntries = ({ phase, closing }: TournamentPage): boolean =>
  phase !== "finished" && !closing;

/** The viewer has a bye in the present round. */
export const isResting = ({ phase, me }: TournamentPage): boolean =>
  phase === "running" && me?.state === "in" && me.results.at(-1)?.result === "bye" && !me.table;
