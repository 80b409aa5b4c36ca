import { python } from "../python/python.svelte.ts";
import { route } from "../ui/router.svelte.ts";

/**
 * Start Python, unless its download would slow down a friend who has followed a table's link.
 * An online game starts it once the cards are on the table.
 */
export function warmUpPython(): void {
  const isDownloaded = Boolean(navigator.serviceWorker?.controller);
  if (isDownloaded || route.screen !== "table") python.warmUp();
}
