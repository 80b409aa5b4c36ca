/** The player's own table picture, kept on the device. */

import { database } from "../storage/database.ts";
import { readLocal, watchLocal, writeLocal } from "../storage/local.ts";
import { warnOfStorage } from "../ui/notices.svelte.ts";
import { noteChoices } from "./chosen.ts";

const KEY = "picture";
/** True while a removal is under way. A reload cuts IndexedDB's work short, and this outlasts it. */
const REMOVING = "removing-picture";
const FORMAT = 1;

/** Bytes and not a Blob, which Safari cannot store in a private window. */
interface Stored {
  format: number;
  type: string;
  bytes: ArrayBuffer;
}

let url = $state<string | null>(null);
let picture: Promise<Blob | null> | undefined;

function show(blob: Blob | null): Blob | null {
  if (url) URL.revokeObjectURL(url);
  url = blob && URL.createObjectURL(blob);
  return blob;
}

async function store(blob: Blob | null): Promise<void> {
  const stored = blob && { format: FORMAT, type: blob.type, bytes: await blob.arrayBuffer() };
  const opened = await database();
  await (stored ? opened.put("values", stored, KEY) : opened.delete("values", KEY));
  writeLocal(REMOVING, false);
  writeLocal(KEY, Date.now());
}

async function load(): Promise<Blob | null> {
  try {
    if (readLocal(REMOVING)) await store(null);
    const stored = (await (await database()).get("values", KEY)) as Stored | undefined;
    return stored?.format === FORMAT ? new Blob([stored.bytes], { type: stored.type }) : null;
  } catch {
    return null;
  }
}

// IndexedDB tells other tabs nothing, so each change also leaves a mark in local storage.
watchLocal(KEY, () => (picture &&= load().then(show)));

export function readPicture(): Promise<Blob | null> {
  return (picture ??= load().then(show));
}

/** Whether there is a picture, or was one that has been removed. */
export async function pictureEverChosen(): Promise<boolean> {
  return readLocal(KEY) !== null || (await readPicture()) !== null;
}

/** The picture's address: null if there is none, and until it has been read. */
export function pictureUrl(): string | null {
  void readPicture();
  return url;
}

/** Keep what `preparePicture` made, or with null remove it. Without storage it lasts the visit. */
export async function writePicture(blob: Blob | null): Promise<void> {
  picture = readPicture().then(() => show(blob));
  noteChoices(KEY);
  writeLocal(REMOVING, blob === null);
  await picture;
  try {
    await store(blob);
  } catch {
    warnOfStorage();
  }
}
