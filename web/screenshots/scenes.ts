/** What the pictures show. */

import type { Page } from "@playwright/test";
import { expect, openScene } from "../tests/support/app.ts";
import { openWithProfile, pickFile, simulated, visit } from "../tests/support/profile.ts";
import { runPython } from "../tests/support/server.ts";
import { cards, deckWithout } from "../tests/support/table.ts";

const LOST_DUEL = `
import json
from durak import Game, Rules, bots

game, players = Game(Rules(), seed=4), [bots.create("casual", 0), bots.create("master", 0)]
while game.turn is not None:
    game.play(players[game.turn].choose(game.view(game.turn)))
print(json.dumps(game.record()))
`;

export async function duel(page: Page, language: string): Promise<void> {
  await openScene(
    page,
    {
      hands: [cards("10S KC QD 7H AS JS"), cards("8S 10C 6D 9D AC JH")],
      stock: cards("6C 6S 9C 7D 10D KD AD 7C 9S KS QH"),
      trump: "H",
      attacker: 1,
      moves: ["attack 8S", "beat 8S 10S", "attack 10C"],
    },
    { language },
  );
  await expect(page.getByTestId("take")).toBeEnabled();
}

export async function tableOfSeven(page: Page, language: string): Promise<void> {
  const [mine, leader] = [cards("JC JH KD QS 4H AC"), cards("9C 9D 2S 3S 4S 5S")];
  const spare = deckWithout([...mine, ...leader, "AH"]);
  const others = Array.from({ length: 5 }, () => spare.splice(0, 6));
  const rules = { deck: 52, variant: "perevodnoy" } as const;
  const scene = { rules, hands: [mine, ...others, leader], stock: [...spare, "AH"], trump: "H" };
  const moves = ["attack 9C 9D", "beat 9C JC"];
  await openScene(page, { ...scene, attacker: 6, moves }, { language });
  await expect(page.getByTestId("take")).toBeEnabled();
}

export async function review(page: Page, language: string): Promise<void> {
  await visit(page, "history", { language });
  await pickFile(page, "open-record", runPython("-c", LOST_DUEL));
  await page.locator('a[href^="#/review"]').click();
  await expect(page.getByTestId("accuracy")).toBeVisible();
}

export async function career(page: Page): Promise<void> {
  await openWithProfile(page, simulated(120));
  await visit(page, "career");
  await expect(page.getByRole("heading", { name: "Career", exact: true })).toBeVisible();
}
