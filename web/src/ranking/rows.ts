/** What is shown of a leaderboard's row. */

import { translatedName } from "../art/names.ts";
import { t } from "../i18n/index.ts";
import type { LeaderboardRow, Standing } from "../game/boundary.ts";

/** Someone who has deleted their profile keeps their place in a finished season, but has no page. */
export function playerOf({ player }: LeaderboardRow) {
  if (player) return { who: player, href: `#/player/${player.id}` };
  return { who: { name: t("ranking.deleted"), avatar: "", rank: null }, href: undefined };
}

/** The rows, with the start of the player's id after any name that another of them has too. */
export function toldApart(rows: LeaderboardRow[]): LeaderboardRow[] {
  const names = rows.map(({ player }) => player?.name.toLowerCase());
  return rows.map((row, index) => {
    const { player } = row;
    if (!player || names.indexOf(names[index]) === names.lastIndexOf(names[index])) return row;
    const name = `${translatedName(player.name)} #${player.id.slice(0, 4)}`;
    return { ...row, player: { ...player, name } };
  });
}

/** "42 games · 38% durak". */
export const recordOf = ({ games, losses }: Standing): string =>
  t("ranking.record", { games, share: losses / games });

/** Why someone has no place: games are lacking, or else the operator has taken it away. */
export function whyUnplaced({ games }: Standing, needed: number): string {
  return games < needed ? t("ranking.toPlace", { count: needed - games }) : t("ranking.excluded");
}
