/** Who sits in the bots' seats: a character's face, or null for anyone of the table's level. */

import { playerName } from "../art/names.ts";
import { CAST, type CastFace, type Setup } from "../game/boundary.ts";
import { fitted } from "../game/rules.ts";
import { t } from "../i18n/index.ts";

export type Seats = (CastFace | null)[];

export const FACES = CAST.map(({ face }) => face);

export const nameOf = (face: CastFace): string =>
  playerName({ name: "", avatar: face, bot: "any" });

/** One entry for each of `count` seats. A face that is unknown, or there twice, is left out. */
export function fitSeats(stored: unknown, count: number): Seats {
  const given: unknown[] = Array.isArray(stored) ? stored : [];
  return Array.from(
    { length: count },
    (_, seat) => FACES.find((face) => given.indexOf(face) === seat) ?? null,
  );
}

/** A character who has another seat changes places with whoever had this one. */
export function seated(seats: Seats, seat: number, face: CastFace | null): Seats {
  const moved = seats.map((other) => (face && other === face ? (seats[seat] ?? null) : other));
  moved[seat] = face;
  return moved;
}

/** "Casual", "Nina, Fyodor", or "Nina, Casual" where some seats are left to the lot. */
export function describeSeats({ level, seats = [] }: Pick<Setup, "level" | "seats">): string {
  const names = seats.flatMap((face) => (face ? [nameOf(face)] : []));
  const isFull = names.length > 0 && names.length === seats.length;
  return [...names, ...(isFull ? [] : [t(`levels.${level}`)])].join(", ");
}

/** A duel with this character by the same rules, as `#/setup/FACE` offers it. */
export function challenging(setup: Setup, face: string | undefined): Setup {
  const rival = CAST.find((character) => character.face === face);
  if (!rival) return setup;
  const rules = fitted({ ...setup.rules, players: 2 });
  return { ...setup, rules, level: rival.level, seats: [rival.face] };
}
