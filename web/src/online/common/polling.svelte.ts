/** Keeping an answer of the server's fresh. */

import { untrack } from "svelte";
import { connection } from "../connection/connection.svelte.ts";

const REFRESH_MS = 3000;

/** While the calling component lives, `refresh` on connecting, and then while the page is seen. */
export function poll(refresh: () => unknown, isWanted = (): boolean => true): void {
  const isOn = $derived(connection.status === "open" && isWanted());
  $effect(() => {
    if (!isOn) return;
    untrack(refresh);
    const timer = setInterval(() => document.hidden || refresh(), REFRESH_MS);
    return () => clearInterval(timer);
  });
}
