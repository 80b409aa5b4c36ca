/** Takes the README's picture: four phones side by side. */

import { fileURLToPath } from "node:url";
import { test } from "../tests/support/app.ts";
import { career, duel, review, tableOfSeven } from "./scenes.ts";

const PICTURE = fileURLToPath(new URL("../../docs/images/phones.jpg", import.meta.url));

test("the README's picture", async ({ browser, page }) => {
  const shots = [];
  for (const show of [duel, tableOfSeven, review, career]) {
    const phone = await browser.newPage();
    await show(phone, show === tableOfSeven ? "ru" : "en");
    await phone.waitForLoadState("networkidle");
    shots.push((await phone.screenshot({ animations: "disabled" })).toString("base64"));
    await phone.close();
  }
  const phones = shots.map((shot) => `<img src="data:image/png;base64,${shot}">`);
  await page.setViewportSize({ width: 900, height: 444 });
  await page.setContent(`
    <style>
      body { display: flex; gap: 12px; margin: 12px; background: #11171a }
      img { flex: 1; min-width: 0; border-radius: 14px }
    </style>${phones.join("")}`);
  await page.screenshot({ path: PICTURE, quality: 88 });
});
