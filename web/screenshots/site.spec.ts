/** Takes the manifests' screenshots and the picture for a link, which build/manifest.ts lists. */

import { fileURLToPath } from "node:url";
import type { Page } from "@playwright/test";
import { inEveryLanguage, LANGUAGES } from "../build/words.ts";
import { test } from "../tests/support/app.ts";
import { visit } from "../tests/support/profile.ts";
import { duel, review, tableOfSeven } from "./scenes.ts";

const PHONE = { width: 390, height: 780 };
const DESKTOP = { width: 1280, height: 720 };
const SHOTS = [
  ["duel", duel, PHONE, 1.5],
  ["table", tableOfSeven, PHONE, 1.5],
  ["review", review, PHONE, 1.5],
  ["table", tableOfSeven, DESKTOP, 1],
] as const;

async function shoot(page: Page, name: string): Promise<void> {
  await page.waitForLoadState("networkidle");
  const path = fileURLToPath(new URL(`../public/pictures/${name}.jpg`, import.meta.url));
  await page.screenshot({ path, quality: 78, animations: "disabled" });
}

for (const language of LANGUAGES) {
  test(`the manifest's screenshots: ${language}`, async ({ browser }) => {
    for (const [name, show, viewport, scale] of SHOTS) {
      const page = await browser.newPage({ viewport, deviceScaleFactor: scale });
      await show(page, language);
      await shoot(page, `${language}-${name}-${viewport.width * scale}x${viewport.height * scale}`);
      await page.close();
    }
  });
}

test("a link's picture: the home screen, with a game in place of the menu", async ({ browser }) => {
  const page = await browser.newPage({ viewport: PHONE });
  await duel(page, "ru");
  await page.waitForLoadState("networkidle");
  const game = (await page.screenshot({ animations: "disabled" })).toString("base64");

  const home = await browser.newPage({
    viewport: { width: 1200, height: 630 },
    deviceScaleFactor: 1,
  });
  await visit(home, "", { language: "ru" });
  const title = inEveryLanguage("app.name").join(" · ");
  await home.locator("h1").evaluate((h1, title) => (h1.textContent = title), title);
  await home.locator("nav").evaluate((nav, game) => {
    const phone = Object.assign(new Image(), { src: `data:image/png;base64,${game}` });
    phone.style.cssText = "height: 580px; margin: auto; border-radius: 22px";
    phone.style.boxShadow = "0 0 0 5px #11171a, var(--shadow)";
    nav.replaceChildren(phone);
    for (const part of document.querySelectorAll("header, footer")) part.remove();
    return phone.decode();
  }, game);
  await shoot(home, "preview");
});
