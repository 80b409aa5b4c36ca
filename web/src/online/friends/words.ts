/** Friends and scores in words. */

import type { Acquaintance, Guest } from "../../game/boundary.ts";
import { t } from "../../i18n/index.ts";
import { fullName } from "../common/words.ts";

export const nameOf = (player: Guest): string => fullName({ bot: null, ...player });

/** "Online · 5–3". */
export function describe({ relation, whereabouts, score }: Acquaintance): string {
  const isRequest = relation === "asked" || relation === "asking";
  const state = isRequest ? relation : whereabouts;
  const parts = [state && t(`friends.is.${state}`), score.games > 0 && t("friends.score", score)];
  return parts.filter(Boolean).join(" · ");
}
