/** Playing at the table by finger, mouse and keyboard. */

import type { Locator, Page } from "@playwright/test";
import { cardsInHand, expect, expectAccessible, handCard, openScene, test } from "./support/app.ts";
import { cards, centreOf, onTable, SEVENS, TWO_TO_BEAT } from "./support/table.ts";

const BY_HAND = { autoMove: false };
const target = (page: Page, name: string) => page.locator(`[data-target="${name}"]`);
const expectTable = (page: Page, lying: string | RegExp) =>
  expect
    .poll(() => onTable(page))
    .toMatch(typeof lying === "string" ? RegExp(`^${lying}$`) : lying);
const expectSaid = (page: Page, words: string) =>
  expect(page.getByRole("log")).toContainText(words);

async function drag(page: Page, card: string, onto: Locator) {
  await handCard(page, card).hover();
  const [x, y] = await centreOf(handCard(page, card));
  await page.mouse.down();
  await page.mouse.move(x, y - 30);
  await page.mouse.move(...(await centreOf(onto)), { steps: 3 });
  await page.mouse.up();
}

test("one tap plays a card with one meaning, and a second picks among several", async ({
  page,
}) => {
  await openScene(page, TWO_TO_BEAT, BY_HAND);
  await expect(page.locator("[data-playable]")).toHaveCount(4);
  await handCard(page, "6S").click();
  await expect(page.getByTestId("refusal")).toHaveText("Too low to beat it");

  await handCard(page, "7H").click();
  await expect(page.locator("[data-target]")).toHaveCount(3);
  await expect(target(page, "transfer")).toHaveText(/Pass to\s+Olga/);
  await expectAccessible(page);
  await target(page, "7C").click();
  await expectTable(page, "7S 7C 7H");
  await page.locator('[data-playable][data-card="9S"]').click();
  await expectSaid(page, "You beat seven of spades with nine of spades.");

  await openScene(page, TWO_TO_BEAT);
  await handCard(page, "7H").click();
  await target(page, "transfer").click();
  await expectSaid(page, "You pass the attack on with seven of hearts. Olga defends.");
});

test("a dragged card goes where it is dropped, or back to the hand", async ({ page }) => {
  await openScene(page, TWO_TO_BEAT, BY_HAND);
  await drag(page, "9S", handCard(page, "AC"));
  await drag(page, "9S", page.locator('[data-card="7C"]'));
  await expect(page.getByTestId("refusal")).toHaveText("It does not beat that card");
  await drag(page, "7H", page.getByTestId("discard"));
  await expect(page.locator("[data-target]")).toHaveCount(3);
  await expectTable(page, "7S 7C");
  await drag(page, "7H", target(page, "7S"));
  await expectTable(page, "7S 7H 7C");

  await openScene(page, { ...TWO_TO_BEAT, hands: [cards("7D 9S"), TWO_TO_BEAT.hands[1]] });
  await drag(page, "7D", page.locator('[data-card="7C"]'));
  await expect(page.getByTestId("refusal")).toHaveText("It does not beat that card");
  await expectTable(page, "7S 7C");

  await openScene(page, SEVENS);
  await handCard(page, "7S").click({ modifiers: ["Shift"] });
  await handCard(page, "7D").click({ modifiers: ["Shift"] });
  await drag(page, "7D", page.getByTestId("bout"));
  await expectTable(page, "7S 8S 7D 8D");
});

test.describe("on a touch screen", () => {
  test.use({ hasTouch: true, isMobile: true });

  test("a chip or a long press lays several cards, and a plain tap lays one", async ({ page }) => {
    await openScene(page, SEVENS, BY_HAND);
    await page.getByRole("button", { name: /All three 7s/ }).tap();
    await expectSaid(page, "You attack with seven of");
    await expect.poll(() => cardsInHand(page)).toEqual(cards("KC 9S AH"));

    await openScene(page, SEVENS);
    const screen = await page.context().newCDPSession(page);
    const [x, y] = await centreOf(handCard(page, "7C"));
    await screen.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [{ x, y }] });
    await expect(handCard(page, "7C")).toHaveAttribute("aria-pressed", "true");
    await screen.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    await handCard(page, "KC").tap();
    await expect(page.getByTestId("refusal")).toHaveText("That card cannot go with the others");
    await handCard(page, "7D").tap();
    await page.getByRole("button", { name: "Play 2" }).tap();
    await expectTable(page, "7C 8C 7D 8D");

    await openScene(page, SEVENS);
    await handCard(page, "7D").tap();
    await expectTable(page, "7D 8D");
  });
});

test("the keyboard does all of it", async ({ page }) => {
  const press = async (keys: string) => {
    for (const key of keys.split(" ")) await page.keyboard.press(key);
  };
  await openScene(page, TWO_TO_BEAT, BY_HAND);
  await press("ArrowRight End Enter");
  await expect(target(page, "7S")).toBeFocused();
  await press("Escape");
  await expect(handCard(page, "7H")).toBeFocused();
  await press("Space ArrowRight Enter");
  await expectTable(page, "7S 7C 7H");
  await expect(page.getByTestId("hand").locator(":focus")).toHaveCount(1);
  await expect(page.getByTestId("take")).toHaveText("Take 3");
  await press("t");
  await expectSaid(page, "You pick up 3 cards.");

  await openScene(page, SEVENS);
  await press("ArrowUp Shift+Enter ArrowRight ArrowRight Enter p");
  await expectTable(page, "7C 8C 7D 8D");
  await expect(page.getByTestId("done")).toBeEnabled();
  await press("d");
  await expectSaid(page, "Beaten off.");
});

test("the button ignores a press that began before its meaning changed", async ({ page }) => {
  await openScene(page, SEVENS, BY_HAND);
  await handCard(page, "9S").click();
  await page.getByTestId("done").hover();
  await page.mouse.down();
  await page.keyboard.press("d");
  await expect(page.getByTestId("take")).toBeEnabled();
  await page.mouse.up();
  await expect(page.getByTestId("take")).toHaveText("Take 1");
});

test("quick taps are kept for their turn, and auto-move ends the bout", async ({ page }) => {
  await openScene(page, SEVENS, { animations: "full", highlight: false });
  await expect(page.locator("[data-playable]")).toHaveCount(6);
  await page.evaluate(() => {
    for (const card of ["7S", "7D"])
      document.querySelector<HTMLElement>(`[data-card="${card}"]`).click();
  });
  await expectTable(page, "7S 8S 7D 8D");
  await handCard(page, "7C").click();
  await expectSaid(page, "Beaten off.");
  await expect.poll(() => cardsInHand(page)).toEqual(cards("6C 9C KC 6D 9S AH"));
});
