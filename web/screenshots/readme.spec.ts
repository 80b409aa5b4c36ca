/** Takes the README's picture: four phones side by side. */

import { fileURLToPath } from "node:url";
import type { Page } from "@playwright/test";
import { expect, openScene, test } from "../tests/support/app.ts";
import { openWithProfile, pickFile, simulated, visit } from "../tests/support/profile.ts";
import { runPython } from "../tests/support/server.ts";
import { cards, deckWithout } from "../tests/support/table.ts";

const PICTURE = fileURLToPath(new URL("../../docs/images/phones.jpg", import.meta.url));

const LOST_DUEL = `
import json
from durak import Game, Rules, bots

game, players = Game(Rules(), seed=4), [bots.create("casual", 0), bots.create("master", 0)]
while game.turn is not None:
    game.play(players[game.turn].choose(game.view(game.turn)))
print(json.dumps(game.record()))
`;

async function duel(page: Page): Promise<void> {
  await openScene(page, {
    hands: [cards("10S KC QD 7H AS JS"), cards("8S 10C 6D 9D AC JH")],
    stock: cards("6C 6S 9C 7D 10D KD AD 7C 9S KS QH"),
    trump: "H",
    attacker: 1,
    moves: ["attack 8S", "beat 8S 10S", "attack 10C"],
  });
  await expect(page.locator("[data-playable]").first()).toBeVisible();
}

async function tableOfSeven(page: Page): Promise<void> {
  const [mine, leader] = [cards("JC JH KD QS 4H AC"), cards("9C 9D 2S 3S 4S 5S")];
  const spare = deckWithout([...mine, ...leader, "AH"]);
  const others = Array.from({ length: 5 }, () => spare.splice(0, 6));
  const rules = { deck: 52, variant: "perevodnoy" } as const;
  const scene = { rules, hands: [mine, ...others, leader], stock: [...spare, "AH"], trump: "H" };
  const moves = ["attack 9C 9D", "beat 9C JC"];
  await openScene(page, { ...scene, attacker: 6, moves }, { language: "ru" });
  await expect(page.locator("[data-playable]").first()).toBeVisible();
}

async function review(page: Page): Promise<void> {
  await visit(page, "history");
  await pickFile(page, "open-record", runPython("-c", LOST_DUEL));
  await page.getByRole("link", { name: "Review", exact: true }).click();
  await expect(page.getByTestId("accuracy")).toBeVisible();
}

async function career(page: Page): Promise<void> {
  await openWithProfile(page, simulated(120));
  await visit(page, "career");
  await expect(page.getByRole("heading", { name: "Career", exact: true })).toBeVisible();
}

test("the README's picture", async ({ browser, page }) => {
  const shots = [];
  for (const show of [duel, tableOfSeven, review, career]) {
    const phone = await browser.newPage();
    await show(phone);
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
