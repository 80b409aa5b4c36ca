/** The coach's notes on a game. They are kept in its record, and so travel with the profile. */

import { HABITS, NOTES_FORMAT, type NotedError, type Notes } from "../game/boundary.ts";
import { database } from "../storage/database.ts";

type Noted = { id?: unknown; moves?: unknown; notes?: Partial<Notes> | null };

const isBetween = (value: unknown, least: number, most: number): boolean =>
  typeof value === "number" && value >= least && value <= most;

/** Null if there are none, or if an imported file held anything else in their place. */
export function notesOf(game: object): Notes | null {
  const { notes, moves } = game as Noted;
  if (notes?.format !== NOTES_FORMAT || !Array.isArray(moves)) return null;
  const isError = (error: Partial<NotedError> | null): boolean =>
    Number.isInteger(error?.index) &&
    isBetween(error?.index, 0, moves.length - 1) &&
    isBetween(error?.loss, 0, 1) &&
    HABITS.some((habit) => habit === error?.habit) &&
    ["inaccuracy", "mistake", "blunder"].includes(String(error?.verdict));
  const { accuracy, choices, errors } = notes;
  const isSound =
    (accuracy === null || isBetween(accuracy, 0, 100)) &&
    isBetween(choices, 0, moves.length) &&
    Array.isArray(errors) &&
    errors.every(isError) &&
    new Set(errors.map(({ index }) => index)).size === errors.length;
  return isSound ? (notes as Notes) : null;
}

/** Add notes to the profile's copy of a game, if it has this very game. A failure loses nothing. */
export async function keepNotes(record: object, notes: Notes): Promise<void> {
  const { id } = record as Noted;
  if (typeof id !== "string") return;
  const { store, done } = (await database()).transaction("games", "readwrite");
  const stored = await store.get(id);
  const isNewer = Number((stored as Noted | undefined)?.notes?.format) > NOTES_FORMAT;
  const isSame = stored && playOf(stored) === playOf(record);
  await Promise.all([isSame && !isNewer && store.put({ ...stored, ...{ notes } }), done]);
}

function playOf(game: object): string {
  const { deck, position, moves, seat, resigned } = game as Record<string, unknown>;
  return JSON.stringify([deck, position, moves, seat ?? 0, resigned ?? []]);
}
