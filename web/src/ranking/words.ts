/** Seasons, places and prizes in words. */

import { hasMessage, language, t } from "../i18n/index.ts";
import { inOwnLanguage } from "../i18n/words.ts";
import { clock, day } from "../profile/words.ts";
import { designOf } from "./offers.ts";
import { designKey } from "../art/catalogue.ts";
import type { Award, Reward, SeasonHeading } from "../game/boundary.ts";

const MINUTE_MS = 60_000;

export function seasonName({ name, starts }: SeasonHeading): string {
  if (name !== null) return inOwnLanguage(name);
  // A monthly season is a month of UTC, wherever the player is.
  const date = new Date(starts);
  const month = date.toLocaleDateString(language(), { month: "long", timeZone: "UTC" });
  return `${month.charAt(0).toUpperCase()}${month.slice(1)} ${date.getUTCFullYear()}`;
}

/** Its two largest units: "6 days 3 h", "3 h 20 min", "1 min". */
export function duration(milliseconds: number): string {
  const all = Math.max(1, Math.ceil(milliseconds / MINUTE_MS));
  const [days, hours, minutes] = [Math.floor(all / 1440), Math.floor(all / 60) % 24, all % 60];
  const unit = days > 0 ? "days" : hours > 0 ? "hours" : "minutes";
  return t(`ranking.time.${unit}`, { days, hours, minutes });
}

const moment = (time: number): string => `${day(time)}, ${clock(time)}`;

export function seasonDates({ starts, ends }: SeasonHeading): string {
  // "Until 1 March, 12:00 AM" reads as if that day were still played.
  const atMidnight = new Date(ends).setHours(0, 0, 0, 0) === ends;
  const last = atMidnight ? ends - MINUTE_MS : ends;
  return t("ranking.season.dates", { starts: moment(starts), ends: moment(last) });
}

export function placesName(first: number, last = first): string {
  return first === last
    ? t("ranking.place", { place: first })
    : t("ranking.places", { first, last });
}

export function rewardName(reward: Reward): string {
  if (reward.title !== null) return inOwnLanguage(reward.title);
  const design = designOf(reward);
  if (design) return t("career.gift", { ...design, name: t(designKey(design.kind, design.id)) });
  // A newer server may give what this page has never heard of.
  return t(
    hasMessage(`prizes.trophy.${reward.item}`) ? `prizes.trophy.${reward.item}` : "prizes.unknown",
  );
}

/** "1st place · Duels". */
export const wonFor = ({ place, ladder, season }: Award): string =>
  `${placesName(place)} · ${t(season.tournament ? "tournament.nameless" : `ranking.ladder.${ladder}`)}`;
