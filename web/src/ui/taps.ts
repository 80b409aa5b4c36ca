/** WebKit grants sound and the wake lock only inside a tap or a key press. */

/** A finger's `touchend` counts even where a drag leaves no `click`. */
const GESTURES = ["touchend", "mouseup", "click", "keydown"];

/** Call `listener` inside each of them, until the returned function is called. */
export function onEveryTap(listener: () => void): () => void {
  const stop = new AbortController();
  const options = { capture: true, passive: true, signal: stop.signal };
  for (const gesture of GESTURES) {
    addEventListener(gesture, (event) => event.isTrusted && listener(), options);
  }
  return () => stop.abort();
}
