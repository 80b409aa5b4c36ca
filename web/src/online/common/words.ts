/** People and clocks in words. */

import { playerName } from "../../art/names.ts";
import type { Occupant, Player, TableOptions } from "../../game/boundary.ts";
import { hasMessage, t } from "../../i18n/index.ts";

/** For places with no room for a bot's mark: "Olga (bot)". */
export function fullName(player: Player): string {
  const name = playerName(player);
  return player.bot ? t("online.botName", { name }) : name;
}

export function levelName(level: string): string {
  if (level === "program") return t("safety.program");
  return hasMessage(`levels.${level}`) ? t(`levels.${level}`) : level;
}

export function describeClock(table: Pick<TableOptions, "clock" | "reserve" | "untimed">): string {
  const { clock, reserve, untimed } = table;
  return untimed ? t("online.untimed") : t("online.clock.summary", { clock, reserve });
}

/** "0:07". */
export function minutesAndSeconds(seconds: number): string {
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

/** Why a person is not playing their own cards, if they are not. */
export function absenceOf({ guest, resigned, minded, here }: Occupant) {
  if (!guest) return null;
  return resigned ? "resigned" : minded ? "minded" : here ? null : "away";
}
