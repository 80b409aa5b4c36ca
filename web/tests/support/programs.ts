import { existsSync } from "node:fs";
import { delimiter, isAbsolute, join } from "node:path";

/** The first of these that exists. Each is a name on the PATH, or a full path. */
export function findProgram(...names: string[]): string | undefined {
  const folders = process.env.PATH?.split(delimiter) ?? [];
  return names
    .flatMap((name) => (isAbsolute(name) ? name : folders.map((folder) => join(folder, name))))
    .find((path) => existsSync(path));
}

const CHROMIUMS = [
  "chromium-headless-shell", // The quickest: it draws no window around each test's page.
  "chromium",
  "chromium-browser",
  "google-chrome",
  "chrome.exe",
  "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
];

/** The system's Chromium. With none, Playwright uses the one that it installs. */
export const findChromium = () => process.env.CHROMIUM ?? findProgram(...CHROMIUMS);
