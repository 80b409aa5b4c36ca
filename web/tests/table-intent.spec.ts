/** Presses at screen coordinates that were aimed at something else. `intent.test.ts` has the rule. */

import type { CDPSession, Locator, Page } from "@playwright/test";
import { REPEAT } from "../src/ui/intent.ts";
import { cardsInHand, expect, handCard, openScene, savedGame, test } from "./support/app.ts";
import type { Scene } from "./support/app.ts";
import { cards, centreOf } from "./support/table.ts";

test.use({ hasTouch: true, isMobile: true });

const DEFENCE: Scene = {
  hands: [cards("JC KC KD 6S 9S AH"), cards("7S 7C 8D 10D QD AD")],
  trump: "H",
  attacker: 1,
  moves: ["attack 7S 7C"],
};
const PAIRS: Scene = {
  hands: [cards("7S 7C 7D 9S 9C AH"), cards("9D 6S 6C 6D 8D 10D QD")],
  trump: "H",
  moves: ["attack 7D", "beat 7D 9D"],
};
const HELPLESS: Scene = {
  hands: [cards("6S 6C"), cards("8D 10D QD AD")],
  trump: "H",
  attacker: 1,
  moves: ["attack 8D"],
};

const ownMoves = async (page: Page, scene: Scene) =>
  ((await savedGame(page)).moves as string[]).slice(scene.moves?.length);

async function touch(screen: CDPSession, [x, y]: number[], time: number) {
  for (const [type, touchPoints, after] of [
    ["touchStart", [{ x, y }], 0],
    ["touchEnd", [], 20],
  ] as const) {
    const timestamp = (time + after) / 1000;
    await screen.send("Input.dispatchTouchEvent", { type, touchPoints, timestamp });
  }
}

/**
 * Taps where `first` lies and, once `changed` has resolved, where `second` lay. The touches carry
 * their own times, so the page sees them `gap` ms apart however slow the machine is.
 */
async function tapTwice(
  first: Locator,
  second: Locator,
  gap: number,
  changed: () => Promise<void>,
) {
  const page = first.page();
  await first.tap({ trial: true });
  const screen = await page.context().newCDPSession(page);
  const spots = [await centreOf(first), await centreOf(second)];
  // What the test did to get here is no part of the gesture.
  await page.waitForTimeout(REPEAT);
  const start = Date.now();
  for (const [index, spot] of spots.entries()) {
    const time = start + index * gap;
    if (index > 0) await Promise.all([changed(), page.waitForTimeout(time - Date.now())]);
    await touch(screen, spot, time);
  }
}

for (const [speed, animations, gap] of [
  ["slow", "full", 450],
  ["normal", "full", 180],
  ["normal", "reduced", 50],
  ["fast", "off", 320],
] as const) {
  test(`taps ${gap} ms apart do what was meant: ${speed}, ${animations}`, async ({ page }) => {
    await page.emulateMedia({ reducedMotion: animations === "reduced" ? "reduce" : null });
    const [nine, jack] = [handCard(page, "9S"), handCard(page, "JC")];

    await openScene(page, DEFENCE, { speed, animations, autoMove: false });
    await tapTwice(nine, nine, gap, () => expect(nine).toHaveCount(0));
    await expect(page.getByTestId("take")).toHaveText("Take 3");
    await expect(page.getByTestId("refusal")).toHaveCount(0);
    expect(await ownMoves(page, DEFENCE)).toEqual(["beat 7S 9S"]);

    await openScene(page, DEFENCE);
    await tapTwice(jack, nine, gap, () => expect(jack).toHaveCount(0));
    await expect.poll(() => cardsInHand(page)).toEqual(cards("KC KD 6S AH"));
  });
}

test("a double press never reaches what comes next", async ({ page }) => {
  const take = page.getByTestId("take");
  await openScene(page, HELPLESS, { autoMove: false });
  await tapTwice(take, take, 420, async () => {
    await expect(handCard(page, "8D")).toBeVisible();
    await expect(take).toBeVisible();
  });
  await expect(take).toHaveText("Take 1");
  expect((await ownMoves(page, HELPLESS)).filter((move) => move === "take")).toHaveLength(1);

  await test.step("a chip", async () => {
    await openScene(page, PAIRS);
    const chip = page.locator("[data-chip]").first();
    await tapTwice(chip, chip, 300, () => expect(page.locator("[data-chip]")).toHaveCount(1));
    await expect(page.getByTestId("prompt")).toHaveText("Throw in?");
    expect(await cardsInHand(page)).toEqual(cards("9C 9S AH"));
  });

  await test.step("Enter", async () => {
    await openScene(page, DEFENCE);
    await page.keyboard.press("ArrowRight");
    await handCard(page, "9S").focus();
    const keys = await page.context().newCDPSession(page);
    const start = Date.now();
    for (const time of [start, start + 200]) {
      const enter = { key: "Enter", code: "Enter", timestamp: time / 1000 };
      await keys.send("Input.dispatchKeyEvent", { type: "keyDown", ...enter });
      await keys.send("Input.dispatchKeyEvent", { type: "keyUp", ...enter });
      await expect(take).toHaveText("Take 3");
      await expect(handCard(page, "AH")).toBeFocused();
    }
  });

  await test.step("a button of the next screen", async () => {
    const hands = ["6S", "7C 8C 9C 10C JC QC", "6D 7D 8D 9D 10D JD"].map(cards);
    await openScene(page, { hands, trump: "H" });
    const places = await page.evaluateHandle(() => {
      const seen = new Set<number>();
      new MutationObserver(() => {
        for (const button of document.querySelectorAll("button"))
          if (button.textContent.includes("To the result")) seen.add(button.offsetLeft);
      }).observe(document.body, { childList: true, subtree: true });
      return seen;
    });
    await handCard(page, "6S").tap();
    const skip = page.getByRole("button", { name: "To the result" });
    await tapTwice(skip, skip, 250, () => expect(page.getByTestId("rematch")).toBeEnabled());
    expect(await places.evaluate((seen) => seen.size), "places of the button").toBe(1);
    await page.getByRole("button", { name: "Home" }).tap();
    await expect(page.getByTestId("play")).not.toContainText("Continue");
  });
});

test("a lead that is tapped while the last bout is cleared is played", async ({ page }) => {
  const scene = { ...HELPLESS, hands: [cards("9D 6S 6C"), HELPLESS.hands[1]] };
  await openScene(page, scene, { speed: "slow", animations: "full" });
  await handCard(page, "9D").tap();
  await expect(page.getByTestId("prompt")).toHaveText(/Beaten off|Your lead/);
  await handCard(page, "6S").tap();
  await expect.poll(() => ownMoves(page, scene)).toContain("attack 6S");

  await test.step("also if the draw moves it from under the finger", async () => {
    const hands = [cards("9C 10C 9D KS AS AH"), cards("8D 10D JD QD KD AD")];
    const drawing = { ...HELPLESS, hands, stock: cards("6C 7C 6H") };
    await openScene(page, drawing);
    const aim = await centreOf(handCard(page, "10C"));
    const draw = await page.getByTestId("hand").evaluateHandle((hand) => ({
      time: new Promise<number>((resolve) => {
        const look = () => hand.querySelector("[data-card='7C']") && resolve(Date.now());
        new MutationObserver(look).observe(hand, { childList: true });
      }),
    }));
    await handCard(page, "9D").tap();
    const screen = await page.context().newCDPSession(page);
    await touch(screen, aim, await draw.evaluate(({ time }) => time));
    await expect.poll(() => ownMoves(page, drawing)).toContain("attack 10C");
  });
});
