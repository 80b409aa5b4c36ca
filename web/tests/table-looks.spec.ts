/** What the table looks like: it fits, it can be read, and it says who is doing what. */

import type { Page } from "@playwright/test";
import { expect, expectAccessible, handCard, openScene, test } from "./support/app.ts";
import { cards, coveredCards, crowded, outOfBounds, SEVENS, TWO_TO_BEAT } from "./support/table.ts";

const SCREENS = [
  [360, 640],
  [844, 390],
  [820, 1180],
  [1440, 900],
  [390, 844],
];

async function resize(page: Page, width: number, height: number) {
  await page.setViewportSize({ width, height });
  // The table is measured in one frame and laid out before the next.
  await page.evaluate(async () => {
    await new Promise(requestAnimationFrame);
    await new Promise(requestAnimationFrame);
  });
}

const handBoxes = (page: Page) =>
  page
    .getByTestId("hand")
    .locator("[data-card]")
    .evaluateAll((held: HTMLElement[]) =>
      held.map((card) => ({ x: card.offsetLeft, y: card.offsetTop, width: card.offsetWidth })),
    );

test("crowded tables and huge hands fit every screen, with every index showing", async ({
  page,
}) => {
  for (const [players, pairs, held] of [
    [7, 6, 18],
    [4, 12, 6],
    [2, 1, 40],
  ]) {
    await openScene(page, crowded(players, pairs, held), { language: "ru", autoMove: false });
    await expect(page.getByTestId("hand").locator("[data-card]")).toHaveCount(held);
    await expect(page.getByTestId("bout").locator("[data-card]")).toHaveCount(2 * pairs - 1);
    for (const [width, height] of SCREENS) {
      await resize(page, width, height);
      const where = `${players} players at ${width}×${height}`;
      expect(await outOfBounds(page), where).toEqual([]);
      expect(await coveredCards(page), where).toEqual([]);
    }
  }

  await test.step("and keep clear of notches", async () => {
    await openScene(page, crowded(7, 6, 18));
    const browser = await page.context().newCDPSession(page);
    for (const [width, height, ...margin] of [
      [390, 844, 47, 0, 34, 0],
      [844, 390, 0, 47, 21, 47],
    ]) {
      const [top, right, bottom, left] = margin;
      await browser.send("Emulation.setSafeAreaInsetsOverride", {
        insets: { top, right, bottom, left },
      });
      await resize(page, width, height);
      expect(await outOfBounds(page, margin)).toEqual([]);
      expect(await coveredCards(page)).toEqual([]);
    }
  });
});

test("at 390 px, cards and the button are large enough", async ({ page }) => {
  await openScene(page, TWO_TO_BEAT, { highlight: false, autoMove: false });
  await expect(page.getByTestId("take")).toHaveText("Take 2");
  const button = await page.getByTestId("take").boundingBox();
  const leave = await page.getByTestId("leave").boundingBox();
  expect(button.height).toBeGreaterThanOrEqual(48);
  expect(button.y - leave.y).toBeGreaterThan(600);

  for (const [held, rows] of [
    [18, 2],
    [19, 3],
  ]) {
    await openScene(page, crowded(2, 1, held));
    await expect(page.getByTestId("hand").locator("[data-card]")).toHaveCount(held);
    const boxes = await handBoxes(page);
    const steps = boxes.slice(1).map((box, i) => Math.abs(box.x - boxes[i].x));
    expect(new Set(boxes.map(({ y }) => y)).size).toBe(rows);
    expect(Math.min(...boxes.map(({ width }) => width))).toBeGreaterThanOrEqual(72);
    expect(Math.min(...steps)).toBeGreaterThanOrEqual(36);
    const rankSize = await page
      .locator("[data-testid=hand] text")
      .first()
      .evaluate((rank: SVGTextElement) => Number(rank.getAttribute("font-size")) * rank.getCTM().a);
    expect(rankSize).toBeGreaterThanOrEqual(22);
    expect(await page.getByTestId("take").boundingBox()).toEqual(button);
  }
});

test("roles, counts and the trump show, and hidden cards do not", async ({ page }) => {
  const hands = ["7S 9C 10H", "8S 8C JD QD", "KS KC", "AS AC 6D"].map(cards);
  const moves = ["attack 7S", "beat 7S 8S"];
  await openScene(page, { rules: { teams: true }, hands, trump: "H", moves }, { autoMove: false });
  const seat = (number: number) => page.locator(`[data-seat="${number}"]`).getByRole("img").first();
  await expect(seat(0)).toHaveAccessibleName(/2 cards, attacking, to move/);
  await expect(seat(1)).toHaveAccessibleName("Olga, 3 cards, defending");
  await expect(seat(2)).toHaveAccessibleName("Boris, partner, 2 cards");
  await expect(page.getByTestId("room")).toHaveText("Room for 3 more");
  await expect(page.getByTestId("stock")).toHaveAccessibleName("The stock is empty. Trump: hearts");
  await expect(handCard(page, "10H")).toHaveAccessibleName("ten of hearts, trump");
  expect(await page.locator("body").innerHTML()).not.toMatch(/"(KS|AS|JD)"|(king|ace|jack) of/);
  await expectAccessible(page);

  await test.step("and the result names the durak, with epaulettes", async () => {
    const last = { hands: [cards("6S 6D"), cards("7C 8C")], trump: "H" };
    await openScene(page, last);
    await page.getByRole("button", { name: /Both 6s/ }).click();
    const result = page.getByTestId("result");
    await expect(result).toContainText("Olga is the durak");
    await expect(result.locator("[data-epaulette]")).toHaveCount(2);
    await expect(result.getByRole("listitem")).toHaveText([/1\s+You/, /2\s+Olga\s+durak/]);
    await expectAccessible(page);
    for (const [width, height] of SCREENS) {
      await resize(page, width, height);
      await expect(page.getByTestId("rematch")).toBeInViewport({ ratio: 1 });
      await expect(page.getByTestId("review")).toBeInViewport({ ratio: 1 });
      await expect(result.getByRole("heading").first()).toBeInViewport({ ratio: 1 });
    }
  });

  await test.step("or shows teams as teams", async () => {
    const last = { hands: [["9S"], cards("7C 8C"), [], []], trump: "H" };
    await openScene(page, { ...last, rules: { teams: true } });
    await handCard(page, "9S").click();
    const team = (name: string) => page.getByRole("list", { name }).getByRole("listitem");
    await expect(team("Winners")).toHaveText(["You", "Boris"]);
    await expect(team("Duraks")).toHaveText(["Olga", "Vera"]);
  });
});

test("cards fly, unless the system asks for less motion", async ({ page }) => {
  await page.addInitScript(() => {
    const animate = Element.prototype.animate;
    globalThis.moved = [];
    Element.prototype.animate = function (frames, options) {
      if (JSON.stringify(frames).includes("transform")) moved.push(this.dataset.card ?? "gone");
      return animate.call(this, frames, options);
    };
  });
  async function movedInOneBout() {
    await openScene(page, SEVENS, { animations: "full", autoMove: false, leftHanded: true });
    await handCard(page, "9S").click();
    await page.getByTestId("done").click();
    await expect(handCard(page, "6C")).toBeVisible();
    return page.evaluate(() => moved.splice(0));
  }

  // The player's card, the opponent's, the card drawn, and those that left for the discard.
  expect(await movedInOneBout()).toEqual(expect.arrayContaining(["9S", "10S", "6C", "gone"]));
  expect((await page.locator("[data-action]").boundingBox()).x).toBeLessThan(20);
  await page.emulateMedia({ reducedMotion: "reduce" });
  await expect(page.getByTestId("table")).toHaveAttribute("data-animations", "reduced");
  await page.evaluate(() => moved.splice(0));
  expect(await movedInOneBout()).toEqual([]);
});
