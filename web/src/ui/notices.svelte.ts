/** Short messages shown over any screen. */

import type { Values } from "../i18n/index.ts";

export interface Notice {
  /** The message's translation key. */
  key: string;
  /** One notice is shown for each id, which is the key unless it is given. */
  id?: string;
  values?: Values;
  action?: Answer;
  /** What closing the notice does, and the name of the button that closes it. */
  decline?: Answer;
}

interface Answer {
  key: string;
  run: () => void;
}

const READING_TIME_MS = 7000;

export const notices = $state<(Notice & { id: string })[]>([]);

/** The open dialogs' ids, topmost last. That one shows the notices, as all outside it is inert. */
export const dialogs = $state<string[]>([]);

/** Show a notice. It goes away by itself unless it offers an action. */
export function notify(notice: Notice): void {
  const id = notice.id ?? notice.key;
  if (notices.some((shown) => shown.id === id)) return;
  notices.push({ ...notice, id });
  if (!notice.action) setTimeout(() => dismiss(id), READING_TIME_MS);
}

export function dismiss(id: string): void {
  const index = notices.findIndex((notice) => notice.id === id);
  if (index >= 0) notices.splice(index, 1);
}

let warnedOfStorage = false;

/** Say, once a visit, that the browser is not keeping what the game stores. */
export function warnOfStorage(): void {
  if (!warnedOfStorage) notify({ key: "app.storageFailed" });
  warnedOfStorage = true;
}
