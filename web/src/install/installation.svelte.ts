/** Whether the game is installed on this device, and how it can be. */

/** Chromium's offer to install, which the page may show once. */
interface InstallPrompt extends Event {
  prompt(): Promise<unknown>;
}

/**
 * `prompt`: the browser will ask at a tap. `share`: through an iPhone's Share menu. `menu`: through
 * the browser's own menu, if at all. `insecure`: not from this address.
 */
export type Way = "installed" | "prompt" | "share" | "menu" | "insecure";

let offered = $state.raw<InstallPrompt | null>(null);
let justInstalled = $state(false);

/** The browser makes its offer once, soon after the page has loaded. */
export function listenForInstalling(): void {
  addEventListener("beforeinstallprompt", (event) => {
    // Otherwise the browser shows a banner of its own, in the middle of a game.
    event.preventDefault();
    offered = event as InstallPrompt;
  });
  addEventListener("appinstalled", () => (justInstalled = true));
}

/** Every browser there is Safari inside, with its rules for storage. An iPad says that it is a Mac. */
export const isIPhone =
  /iPhone|iPad|iPod/.test(navigator.userAgent) ||
  (navigator.userAgent.includes("Macintosh") && navigator.maxTouchPoints > 1);

export function wayToInstall(): Way {
  if (justInstalled || matchMedia("(display-mode: standalone)").matches) return "installed";
  if (!isSecureContext) return "insecure";
  if (isIPhone) return "share";
  return offered ? "prompt" : "menu";
}

export async function install(): Promise<void> {
  const offer = offered;
  offered = null;
  await offer?.prompt();
}

/** Have the browser install the game under its name in `language`. */
export function presentIn(language: string): void {
  const link = document.querySelector("link[rel=manifest]");
  link?.setAttribute("href", `./manifest-${language}.webmanifest`);
}
