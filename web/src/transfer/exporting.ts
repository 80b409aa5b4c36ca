/** Writes the profile file. It needs no Python, so a copy can be made whatever else has failed. */

import { chosen } from "../settings/chosen.ts";
import { readPicture } from "../settings/picture.svelte.ts";
import { settings } from "../settings/settings.svelte.ts";
import { loadSave } from "../solo/saved.ts";
import { chosenSetup } from "../solo/setup.ts";
import { download } from "../storage/download.ts";
import { familyGames } from "../storage/family.ts";
import { PROFILE_HEADING, type StoredGame } from "../game/boundary.ts";
import { savedSets } from "../house-rules/saved.svelte.ts";
import { dateStamp, refusal } from "../profile/files.ts";
import { recorder, profile } from "../profile/profile.svelte.ts";
import { readGames } from "../profile/store.ts";

const GAMES_A_READ = 500;

function base64Of(blob: Blob): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).replace(/^.*?,/, ""));
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(blob);
  });
}

/** Each game as a line of JSON. */
async function gameLines(): Promise<string[]> {
  const lines = new Map<string, string>();
  const add = (game: StoredGame) => lines.set(game.id, JSON.stringify(game));
  for (const { game } of recorder.unsaved.values()) add(game);
  try {
    for await (const games of readGames(GAMES_A_READ)) games.forEach(add);
  } catch {
    // With no storage at all, the games in memory are the whole profile.
    if (lines.size < profile.summary.games) throw refusal("profile.exportFailed");
  }
  return [...lines.values()];
}

/** The file's text in parts, with any `more` keys, and how many games it holds. */
export function writeProfile(more: object = {}): Promise<{ parts: string[]; games: number }> {
  return recorder.inTurn(async () => {
    const [lines, picture, unfinished] = await Promise.all([
      gameLines(),
      readPicture(),
      loadSave(),
    ]);
    const heading = JSON.stringify({
      ...PROFILE_HEADING,
      settings,
      picture: picture && { type: picture.type, base64: await base64Of(picture) },
      setup: chosenSetup(),
      rule_sets: savedSets(),
      chosen: chosen(),
      unfinished,
      family_games: await familyGames(),
      milestones: profile.milestones,
      ...more,
    });
    const parts = [heading.slice(0, -1), ',"games":[\n', lines.join(",\n"), "\n]}\n"];
    return { parts, games: lines.length };
  });
}

/** Download the whole profile, and say how many games it holds. */
export async function exportProfile(): Promise<number> {
  const { parts, games } = await writeProfile();
  download(`durak-profile-${dateStamp(Date.now())}.json`, ...parts);
  return games;
}
