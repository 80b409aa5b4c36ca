import type { Page } from "@playwright/test";
import { cardsInHand, expect, expectAccessible, handCard, playToTheEnd } from "./support/app.ts";
import { arrive, giveUp, test, visit } from "./support/online.ts";
import { cards } from "./support/table.ts";

const press = (page: Page, name: string) => page.getByRole("button", { name, exact: true }).click();

async function tap(page: Page, names: string): Promise<void> {
  const deck = page.getByTestId("deck");
  for (const card of cards(names)) await deck.locator(`[data-card="${card}"]`).click();
}

test("a position is set up, analysed and played on, but not during an online game", async ({
  page,
  context,
  puppet,
}) => {
  const move = (name: string) => page.locator(`[data-move="${name}"]`);
  const best = page.getByTestId("ranked").getByRole("button").first();
  const host = await puppet("Olga");
  const code = await host.host();

  await arrive(page, "Boris", "./#/online");
  await visit(page, "learn");
  await page.getByTestId("board").click();
  await tap(page, "6H 9D AH");
  await page.getByRole("slider").fill("0");
  await press(page, "Table");
  await tap(page, "7D 6D");
  await expect(page.getByTestId("board-status")).toContainText(/6♦.* does not beat 7♦/);
  await expect(page.getByTestId("analyse")).toBeDisabled();
  await tap(page, "6D");
  await expect(page.getByTestId("gaps")).toContainText("28 cards of the discard pile");
  await page.getByRole("button", { name: /^Opponent if/ }).click();
  await tap(page, "7S 8S");
  for (let fewer = 0; fewer < 3; fewer++) await press(page, "Opponent: one card fewer");
  await expectAccessible(page);
  await page.getByTestId("analyse").click();

  await expect(best).toHaveAttribute("data-move", "beat 7D 9D");
  await expect(best).toContainText("Wins");
  await expectAccessible(page);
  await move("take").click();
  await move("attack 7S").click();
  await expect.poll(() => cardsInHand(page)).toHaveLength(4);
  await page.reload();
  await expect(handCard(page, "7S")).toBeVisible();
  await page.keyboard.press("Home");
  await expect.poll(() => cardsInHand(page)).toHaveLength(2);

  const other = await context.newPage();
  await other.goto(`#/table/${code}`);
  await expect(other.getByTestId("hand")).toBeAttached();
  await expect(page.getByTestId("board-closed")).toBeVisible();
  await giveUp(other);
  await other.close();

  await press(page, "Play on against a bot");
  await press(page, "Play");
  await playToTheEnd(page);
  await press(page, "Back to the board");
  await expect(best).toHaveAttribute("data-move", "beat 7D 9D");
});
