/** A search in words. */

import { t } from "../../i18n/index.ts";
import type { Search } from "../connection/memory.ts";

/** "Passing · 2 against 2 · Fast clock". A line breaks only between the parts. */
export function describeSearch({ variant, players, teams, fast }: Search): string {
  const size = teams
    ? t("setup.sides", { count: 2 })
    : players && t("setup.size", { count: players });
  const kind = variant ? t(`setup.${variant}`) : t("online.quick.anyGame");
  const parts = [kind, size, fast && t("online.quick.fast")];
  return parts.flatMap((part) => (part ? part.replaceAll(" ", "\u00a0") : [])).join(" · ");
}
