/** Which of the circle's requests and challenges are shown over the screen. */

import type { Circle, Guest } from "../../game/boundary.ts";

/** More would cover a phone's screen. The others wait their turn. */
const MOST_SHOWN = 2;

export interface News {
  /** The same for as long as it is the same news. */
  id: string;
  /** `busy` is a challenge that cannot be accepted during an online game. */
  kind: "challenge" | "busy" | "accepted" | "met" | "declined" | "request";
  player: Guest;
  code: string;
}

export interface Situation {
  /** The code of the online table on the screen. */
  table: string | null;
  isPlaying: boolean;
  /** Requests that need no notice, by their askers' ids. */
  known: ReadonlySet<string>;
}

export function newsIn(circle: Circle, { table, isPlaying, known }: Situation): News[] {
  const news = (kind: News["kind"], player: Guest, code = ""): News => ({
    id: `${kind} ${player.id} ${code}`,
    kind,
    player,
    code,
  });
  const challenges = circle.incoming
    .filter(({ code }) => code !== table)
    .map(({ player, code }) => news(isPlaying ? "busy" : "challenge", player, code));
  if (isPlaying) return challenges.slice(0, 1);
  const answers = [
    ...circle.outgoing.flatMap(({ state, player, code }) =>
      state === "open" ? [] : news(state, player, code),
    ),
    ...circle.met.map(({ player, code }) => news("met", player, code)),
  ].filter(({ code }) => code !== table);
  const requests = circle.people
    .filter(({ relation, player }) => relation === "asking" && !known.has(player.id))
    .map(({ player }) => news("request", player));
  return [...answers, ...challenges, ...requests.slice(0, 1)].slice(0, MOST_SHOWN + answers.length);
}
