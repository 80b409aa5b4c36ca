/** Reading a file that the player picked, and saying why one was refused. */

import { t, type Values } from "../i18n/index.ts";
import { PythonError } from "../python/python.svelte.ts";

/** A refusal that the page makes itself, in the shape of Python's. */
export const refusal = (key: string, values: Values = {}): PythonError =>
  new PythonError({ key, values, message: key });

/** The size is checked first, so that a huge file is never read. */
export async function bytesOf(file: Blob, limit: number): Promise<Uint8Array> {
  if (file.size > limit) throw refusal("file.too_large", { megabytes: limit / 2 ** 20 });
  try {
    return new Uint8Array(await file.arrayBuffer());
  } catch {
    throw refusal("profile.unreadable");
  }
}

/** `foreign` is the key of the message that says what kind of file was wanted. */
export function explain(error: unknown, foreign: string): string {
  if (!(error instanceof PythonError)) throw error;
  const cause = t(error.key === "file.foreign" ? foreign : error.key, error.values);
  if (error.values.unfinished) return `${cause} ${t("profile.inUnfinished")}`;
  if (error.values.family) return `${cause} ${t("family.inFile")}`;
  return error.values.game ? `${cause} ${t("profile.inGame", error.values)}` : cause;
}

/** "2026-03-08", by the device's own calendar. */
export function dateStamp(time: number): string {
  const offset = new Date(time).getTimezoneOffset() * 60_000;
  return new Date(time - offset).toISOString().slice(0, 10);
}
