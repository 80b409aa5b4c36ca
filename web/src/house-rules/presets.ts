/** Named ways to play. A set holds all but the number of players and whether they form teams. */

import { DEFAULT_RULES, type NextLeader, type Rules } from "../game/boundary.ts";
import { applies, changesOf, fitted, OPTIONS } from "../game/rules.ts";

/** All that the rules form chooses. */
export interface Table {
  rules: Rules;
  next_leader: NextLeader;
}

/** Whatever it leaves out is as usual. */
export interface Way {
  rules: Partial<Rules>;
  next_leader?: NextLeader;
}

/** The words of each are `setup.<id>` and `setup.<id>.about`. */
export const PRESETS: Record<string, Way> = {
  podkidnoy: { rules: {} },
  perevodnoy: { rules: { variant: "perevodnoy" } },
  simple: { rules: { throwers: "nobody" } },
  backyard: {
    rules: {
      variant: "perevodnoy",
      show_trump: true,
      swap_trump: true,
      draws: false,
      redeal: true,
    },
    next_leader: "right",
  },
};

/** The same players, playing this way. Teams give way to a limit on who throws in. */
export function playing(way: Way, { players, teams }: Rules): Table {
  const rules = { ...DEFAULT_RULES, ...way.rules, players };
  return {
    rules: fitted({ ...rules, teams: teams && rules.throwers === "all" }),
    next_leader: way.next_leader ?? "left",
  };
}

/** An option that can make no difference is not compared. */
export function isPlayed(way: Way, { rules, next_leader }: Table): boolean {
  const model = playing(way, rules);
  const agrees = OPTIONS.every(
    (name) => model.rules[name] === rules[name] || !applies(name, rules),
  );
  return agrees && model.next_leader === next_leader;
}

export function wayOf({ rules, next_leader }: Table): Way {
  const { players, teams } = DEFAULT_RULES;
  return { rules: changesOf({ ...rules, players, teams }), next_leader };
}
