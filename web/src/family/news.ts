/** What a player has missed, as the lines of the curtain. */

import type { Card, Frame, Seat, Step } from "../game/boundary.ts";
import { t } from "../i18n/index.ts";
import { announce, listOf, nameOf } from "../table/words.ts";

export interface Line {
  text: string;
  /** The cards that were laid, and the one that they beat. */
  cards?: Card[];
  target?: Card;
  /** It tells how a bout ended. */
  ends?: boolean;
}

/** Passes in a row make one line. */
export function linesOf(news: Step[], frame: Frame): Line[] {
  const lines: Line[] = [];
  let passed: Seat[] = [];
  for (const step of news) {
    const { event } = step;
    if (event.kind === "done") {
      if (passed.length > 0) lines.pop();
      passed.push(event.seat);
      const names = listOf(passed.map((seat) => nameOf(seat, frame)));
      lines.push({ text: t("family.did.pass", { names, count: passed.length }) });
    } else {
      passed = [];
      lines.push(lineOf(step, frame));
    }
  }
  return lines;
}

function lineOf({ event, board }: Step, frame: Frame): Line {
  const did = (what: string, seat: Seat, to = seat) =>
    t(`family.did.${what}`, { name: nameOf(seat, frame), to: nameOf(to, frame) });
  switch (event.kind) {
    case "attack": {
      const leads = board.table.length === event.cards.length;
      return { text: did(leads ? "lead" : "throw", event.seat), cards: event.cards };
    }
    case "beat":
      return { text: did("beat", event.seat), cards: [event.card], target: event.target };
    case "transfer":
    case "show":
      return { text: did(event.kind, event.seat, event.to), cards: event.cards };
    case "draw": {
      const draws = event.draws.map(({ seat, count }) => `${nameOf(seat, frame)}\u00a0+${count}`);
      return { text: t("family.did.draw", { draws: draws.join(", ") }) };
    }
    default: {
      const ends = event.kind === "discard" || event.kind === "pickup";
      return { text: announce(event, board, frame).replace(/\.$/, ""), ends };
    }
  }
}
