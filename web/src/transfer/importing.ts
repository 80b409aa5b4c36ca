/** Merges a profile file. All of it is checked first, and its games are stored in one transaction. */

import {
  FILE_LIMITS,
  type HistoryEntry,
  type Milestones,
  type ProfileParts,
} from "../game/boundary.ts";
import { addSets } from "../house-rules/saved.svelte.ts";
import { entriesOf, recount } from "../profile/counting.ts";
import { bytesOf, refusal } from "../profile/files.ts";
import { profile, recorder } from "../profile/profile.svelte.ts";
import { commit, readAllRows } from "../profile/store.ts";
import { python } from "../python/python.svelte.ts";
import { preparePicture } from "../settings/photo.ts";
import { takeChoices, type ChoicesTaken } from "./choices.ts";
import { checkFamilyGames, takeFamilyGames } from "./family.ts";
import { takeUnfinished, type GameNews } from "./unfinished.ts";

/** How many games and solved puzzles were new, and whether any milestone was. */
type Merged = { games: number; puzzles: number; milestones: boolean };

export type Imported = Merged & ChoicesTaken & { game: GameNews[]; sets: number; family: number };

export type Progress = { step: "reading" | "checking" | "storing"; done: number; total: number };

/** Says what has changed. A refusal is a `PythonError`, and changes nothing. */
export async function importProfile(
  file: Blob,
  onprogress: (progress: Progress) => void,
): Promise<Imported> {
  onprogress({ step: "reading", done: 0, total: 1 });
  const content = await bytesOf(file, FILE_LIMITS.profile);
  const opened = await python.call("profile.open_file", {}, content);
  const picture = await pictureIn(opened);
  const total = opened.games.length;
  const entries = await entriesOf(opened.games, (done) =>
    onprogress({ step: "checking", done, total }),
  );
  const familyGames = await checkFamilyGames(opened.family_games);
  onprogress({ step: "storing", done: 1, total: 1 });
  const merged = await recorder.inTurn(() => merge(opened, entries));
  const game = await takeUnfinished(opened.unfinished);
  const sets = addSets(opened.rule_sets);
  const family = await takeFamilyGames(familyGames);
  return { ...merged, game, sets, family, ...(await takeChoices({ ...opened, picture })) };
}

async function pictureIn({ picture }: ProfileParts): Promise<Blob | null> {
  if (!picture) return null;
  try {
    const bytes = Uint8Array.from(atob(picture.base64), (character) => character.charCodeAt(0));
    return await preparePicture(new Blob([bytes], { type: picture.type }));
  } catch {
    throw refusal("file.damaged", { part: "picture" });
  }
}

const sizeOf = (milestones: Milestones): number =>
  Object.values(milestones).flatMap((section) => Object.keys(section ?? {})).length;

function notStored(): never {
  throw refusal("profile.notStored");
}

async function merge(file: ProfileParts, theirs: HistoryEntry[]): Promise<Merged> {
  for (;;) {
    const { revision, milestones } = await recorder.settle();
    if (recorder.unsaved.size > 0) notStored();
    const solved = profile.solvedPuzzles.length;
    const ours = await readAllRows().catch(notStored);
    const entries = new Map(ours.map(({ entry }) => [entry.id, entry]));
    const games = file.games.filter(({ id }, index) => {
      const entry = theirs[index];
      return entry && !entries.has(id) && entries.set(id, entry);
    });
    const change = await recount([...entries.values()], milestones, file.milestones);
    if (await commit(revision, { ...change, games }).catch(notStored)) {
      recorder.show(change.career, true);
      return {
        games: games.length,
        puzzles: profile.solvedPuzzles.length - solved,
        milestones: sizeOf(change.career.milestones) > sizeOf(milestones),
      };
    }
  }
}
