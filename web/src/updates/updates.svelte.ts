/**
 * Offline installation and updates. A new version waits until every tab has closed, or until the
 * player asks for it on the home screen while no other tab is past that screen.
 */

import { Workbox } from "workbox-window";
import { notify } from "../ui/notices.svelte.ts";

const BUSY = "durak.busy";

export const updates = $state({ waiting: false, offlineReady: false });

let workbox: Workbox | undefined;

export async function installForOffline(): Promise<void> {
  // Plain HTTP away from localhost has no service workers. The game then needs its server.
  if (workbox || !import.meta.env.PROD || !("serviceWorker" in navigator)) return;
  workbox = new Workbox("./sw.js");
  workbox.addEventListener("waiting", () => (updates.waiting = true));
  workbox.addEventListener("controlling", () => {
    updates.offlineReady = true;
    if (updates.waiting) void navigator.locks.request(BUSY, () => location.reload());
  });
  updates.offlineReady = navigator.serviceWorker.controller !== null;
  const registration = await workbox.register({ immediate: true }).catch(console.warn);
  if (registration) document.addEventListener("visibilitychange", () => lookAgain(registration));
}

/** A browser looks for a new version only when the page loads, and an app may stay open for weeks. */
function lookAgain(registration: ServiceWorkerRegistration): void {
  if (document.hidden) return;
  // Workbox stops listening after the first version that it finds, which may fail to download.
  if (registration.waiting) updates.waiting = true;
  registration.update().catch(() => {});
}

export async function applyUpdate(): Promise<void> {
  const { held = [] } = await navigator.locks.query();
  if (held.some(({ name }) => name === BUSY)) notify({ key: "app.updateBlocked" });
  else workbox?.messageSkipWaiting();
}

/** Keep updates away from every tab, until the returned function is called. */
export function holdUpdates(): () => void {
  let release = (): void => {};
  const released = new Promise<void>((resolve) => (release = resolve));
  void navigator.locks?.request(BUSY, { mode: "shared" }, () => released);
  return release;
}
