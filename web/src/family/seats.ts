/** Who sits where, while a table on one device is being arranged. */

import { CATALOGUE } from "../art/catalogue.ts";
import { FEWEST_PEOPLE, RULE_CHOICES, type Player } from "../game/boundary.ts";
import { t } from "../i18n/index.ts";

const FACES = CATALOGUE.avatar.free;

/** A seat keeps its person's name and face while a bot sits in it. */
export interface Place extends Player {
  /** The character who was chosen, or sat here last time. Without one, the lot decides. */
  botFace?: string;
}

/** The first face after `after` that nobody has. */
export function freeFace(places: Place[], after = ""): string {
  const from = FACES.indexOf(after) + 1;
  const inTurn = [...FACES.slice(from), ...FACES.slice(0, from)];
  return inTurn.find((face) => places.every(({ avatar }) => avatar !== face)) ?? after;
}

/** A place for each seat of the largest table, beginning with `players`. */
export function placesFor(players: Player[]): Place[] {
  const places: Place[] = Array.from({ length: Math.max(...RULE_CHOICES.players) }, (_, seat) => {
    const { name = "", avatar = "", bot = null } = players[seat] ?? {};
    return bot ? { name: "", avatar: "", bot, botFace: avatar } : { name, avatar, bot };
  });
  for (const place of places) place.avatar ||= freeFace(places);
  return places;
}

export const unnamed = (seat: number): string => t("avatars.numbered", { number: seat + 1 });

export function playersOf(places: Place[]): Player[] {
  return places.map(({ name, avatar, bot, botFace = "" }, seat) =>
    bot ? { name: "", avatar: botFace, bot } : { name: name.trim() || unnamed(seat), avatar, bot },
  );
}

/** Why these players cannot be dealt to, if they cannot. */
export function objectionTo(players: Player[]): string | null {
  const names = players.filter(({ bot }) => !bot).map(({ name }) => name);
  if (names.length < FEWEST_PEOPLE) return t("family.tooFew");
  const plain = names.map((name) => name.toLowerCase());
  const name = names.find((_, index) => plain.indexOf(plain[index] ?? "") < index);
  return name ? t("family.namesakes", { name }) : null;
}
