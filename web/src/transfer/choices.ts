/** Takes over a file's settings, picture and setup, wherever this device has no later choice. */

import { chosen, dateChoices, type Chosen } from "../settings/chosen.ts";
import { pictureEverChosen, readPicture, writePicture } from "../settings/picture.svelte.ts";
import { DEFAULTS, readSettings, type Settings } from "../settings/schema.ts";
import { settings, updateSettings } from "../settings/settings.svelte.ts";
import type { Setup } from "../game/boundary.ts";
import { chosenSetup, lastSetup, rememberSetup } from "../solo/setup.ts";

export interface Choices {
  settings: Record<string, unknown>;
  picture: Blob | null;
  setup: Setup | null;
  chosen: Chosen;
}

export interface ChoicesTaken {
  settings: (keyof Settings)[];
  picture: boolean;
  setup: boolean;
}

/** Says what has changed. */
export async function takeChoices(file: Choices): Promise<ChoicesTaken> {
  const ours = chosen();
  const taken: Chosen = {};

  /** Nothing replaces a choice whose time is unknown, and a file's undated one replaces no other. */
  const takes = (name: string, untouched: boolean): boolean => {
    const [own, theirs = 0] = [ours[name], file.chosen[name]];
    const isLater = own === undefined ? untouched : theirs > own;
    if (isLater) taken[name] = theirs;
    return isLater;
  };

  const picture = file.picture !== null && takes("picture", !(await pictureEverChosen()));
  if (picture) await writePicture(file.picture);

  const hasPicture = (await readPicture()) !== null;
  const theirs = readSettings(file.settings);
  // A default may also stand for a setting that is missing, invalid or was never touched.
  const wasChosen = (name: keyof Settings): boolean =>
    theirs[name] !== DEFAULTS[name] ||
    (name in file.chosen && file.settings[name] === theirs[name]);
  const names = (Object.keys(DEFAULTS) as (keyof Settings)[])
    .filter(wasChosen)
    .filter((name) => name !== "table" || theirs.table !== "picture" || hasPicture)
    .filter((name) => takes(name, settings[name] === DEFAULTS[name]))
    .filter((name) => theirs[name] !== settings[name]);
  updateSettings(Object.fromEntries(names.map((name) => [name, theirs[name]])));

  const before = JSON.stringify(lastSetup());
  if (file.setup && takes("setup", chosenSetup() === null)) rememberSetup(file.setup);

  // What was just written is the file's choice, and keeps the file's time.
  dateChoices(taken);
  return { settings: names, picture, setup: JSON.stringify(lastSetup()) !== before };
}
