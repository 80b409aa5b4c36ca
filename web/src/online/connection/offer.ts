/** A call to an online game, shown over whatever screen is open. */

import { untrack } from "svelte";
import { playSound, vibrate } from "../../art/sound.ts";
import { dismiss, notices, notify, type Notice } from "../../ui/notices.svelte.ts";

/**
 * Show an offer, with a sound, until it is answered or the returned function is called. Its action
 * may simply `go` to a table: a game against bots is stored at every move, and waits.
 */
export function offer(notice: Notice & Required<Pick<Notice, "id" | "action">>): () => void {
  untrack(() => {
    if (notices.some(({ id }) => id === notice.id)) return;
    playSound("turn");
    vibrate("turn");
    notify(notice);
  });
  return () => dismiss(notice.id);
}
