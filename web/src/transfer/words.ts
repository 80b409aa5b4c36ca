/** What an import changed, in the player's language. */

import { language, t } from "../i18n/index.ts";
import type { Imported } from "./importing.ts";

export function importStory({ games, puzzles, milestones, game, ...taken }: Imported): string {
  const names = taken.settings.map((name) => t("profile.setting", { name: t(`settings.${name}`) }));
  const sentences = [
    games > 0 && t("profile.imported", { count: games }),
    puzzles > 0 && t("profile.importedPuzzles", { count: puzzles }),
    milestones && games + puzzles === 0 && t("profile.importedMilestones"),
    ...game.map((news) => t(`profile.game.${news}`)),
    taken.family > 0 && t("family.imported", { count: taken.family }),
    taken.setup && t("profile.importedSetup"),
    taken.sets > 0 && t("profile.importedSets", { count: taken.sets }),
    taken.picture && t("profile.importedPicture"),
    names.length > 0 &&
      t("profile.importedSettings", { names: new Intl.ListFormat(language()).format(names) }),
  ];
  return sentences.filter(Boolean).join(" ") || t("profile.nothingNew");
}
