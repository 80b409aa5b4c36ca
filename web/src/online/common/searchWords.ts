/** A search in words. */

import { t } from "../../i18n/index.ts";
import type { Search } from "../connection/memory.ts";

/** "Passing · 2 against 2 · Fast clock". */
export function describeSearch({ variant, players, teams, fast }: Search): string {
  const size = teams
    ? t("setup.sides", { count: 2 })
    : players && t("setup.size", { count: players });
  const kind = variant ? t(`setup.${variant}`) : t("online.quick.anyGame");
  return [kind, size, fast && t("online.quick.fast")].filter(Boolean).join(" · ");
}
