import { onEveryTap } from "./taps.ts";

/** Browsers lend the lock only over HTTPS. */
export const canStayAwake = (): boolean => "wakeLock" in navigator;

/** Keep the screen lit until the returned function is called. */
export function stayAwake(): () => void {
  let lock: Promise<WakeLockSentinel | undefined> | undefined;

  // The browser drops the lock whenever the page is hidden, and may refuse it outside a tap.
  function ask(): void {
    if (lock || document.hidden) return;
    lock = navigator.wakeLock?.request().then(
      (held) => {
        held.onrelease = () => (lock = undefined);
        return held;
      },
      () => (lock = undefined),
    );
  }

  ask();
  const stopAsking = onEveryTap(ask);
  document.addEventListener("visibilitychange", ask);
  return () => {
    stopAsking();
    document.removeEventListener("visibilitychange", ask);
    void lock?.then((held) => held?.release());
  };
}
