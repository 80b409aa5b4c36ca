import {
  cardsInHand,
  expect,
  expectAccessible,
  handCard,
  openApp,
  openScene,
  savedGame,
  test,
} from "./support/app.ts";
import { giveUp } from "./support/online.ts";
import { visit } from "./support/profile.ts";
import { centreOf } from "./support/table.ts";

const SHOWING = {
  rules: { variant: "perevodnoy", show_trump: true, swap_trump: true } as const,
  hands: [
    ["7H", "9D", "10D", "JD", "QD"],
    ["7S", "8S", "9C", "10C", "JC", "QC"],
  ],
  stock: ["AC", "KC", "6H", "AD", "KD", "AH"],
  trump: "H",
  attacker: 1,
  moves: ["attack 7S"],
};

for (const way of ["tap", "drag", "keys"]) {
  test(`a trump that could beat or transfer is shown by ${way}, and an exchange is told`, async ({
    page,
  }) => {
    await openScene(page, SHOWING);
    const trump = handCard(page, "7H");
    const show = page.locator("[data-target=show]");
    await expect(trump).toHaveAttribute("data-playable");
    if (way === "tap") {
      await trump.click();
      await expect(page.locator("[data-target]")).toHaveCount(3);
      await expectAccessible(page);
      await show.click();
    } else if (way === "drag") {
      await trump.hover();
      await page.mouse.down();
      await page.mouse.move(100, 100, { steps: 3 });
      // The carried card lies between the pointer and the place.
      await show.hover({ force: true });
      await page.mouse.up();
    } else {
      await trump.focus();
      await page.keyboard.press("Enter");
      await expect(page.locator("[data-target='7S']")).toBeFocused();
      await page.keyboard.press("End");
      await page.keyboard.press("Enter");
    }
    const log = page.getByRole("log");
    await expect(log).toContainText("You show seven of hearts to pass the attack on.");
    await page.getByTestId("done").click();
    await expect(log).toContainText("You put six of hearts under the stock in exchange for ace");
    await expect(page.getByTestId("stock").locator("[data-card='6H']")).toBeAttached();
    expect(await cardsInHand(page)).toEqual(expect.arrayContaining(["7H", "AH"]));
  });
}

test("a preset is changed, saved by name, and offered again after a reload", async ({ page }) => {
  await openApp(page, {}, "./#/setup");
  await page.getByLabel("Backyard").check();
  await page.getByTestId("house-rules").click();
  await page.getByRole("switch", { name: "Spades for spades" }).check();
  await expect(page.getByTestId("own-rules")).toContainText("only spades beat spades");
  const name = page.getByLabel("Save these rules");
  await name.evaluate((field) => field.scrollIntoView({ block: "end" }));
  const [, height] = await centreOf(name);
  expect(height).toBeLessThan((await page.locator("footer").boundingBox())?.y ?? 0);
  await name.fill("<b>Dacha");
  await page.keyboard.press("Enter");

  await page.reload();
  await page.getByLabel("<b>Dacha").check();
  await page.getByTestId("deal").click();
  await expect(page.getByTestId("hand")).toBeVisible();
  expect(await savedGame(page)).toMatchObject({
    rules: { show_trump: true, spades_only: true, draws: false },
    next_leader: "right",
  });
});

test("a replay opens with its house rules, and the simple game goes by its name", async ({
  page,
}) => {
  await openScene(page, { ...SHOWING, rules: { throwers: "nobody", spades_only: true } });
  await giveUp(page);
  await expect(page.getByTestId("report")).toBeVisible();
  await visit(page, "history");
  await expect(page.getByTestId("history-game")).toContainText("Simple · only spades beat spades");
  await page.getByTestId("history-game").click();
  await expect(page.getByTestId("replay-rules")).toHaveText(
    "Simple · 2 players · 36 cards · only spades beat spades",
  );
});
