import { expect, expectAccessible, openApp, savedGame, saveOf, test } from "./support/app.ts";

test("chosen characters take their seats, and one tap on a level clears them", async ({ page }) => {
  await openApp(page, {}, "./#/setup");
  await page.getByRole("radio", { name: "2", exact: true }).first().check();
  await page.getByTestId("choose-cast").click();
  await expectAccessible(page);
  await page.locator("[data-face=fyodor]").dblclick();
  await page.locator("[data-face=sonya]").click();
  await expect(page.getByText("Fyodor, Sonya")).toBeVisible();
  await page.getByTestId("deal").click();
  await expect(page.getByTestId("hand")).toBeAttached();
  expect((await savedGame(page)).players).toMatchObject([
    { bot: null },
    { avatar: "fyodor", bot: "master" },
    { avatar: "sonya", bot: "novice" },
  ]);

  await page.evaluate(() => (location.hash = "#/setup"));
  await expect(page.getByText("Fyodor, Sonya")).toBeVisible();
  await page.getByRole("radio", { name: "Casual" }).check();
  await expect(page.getByText("Fyodor, Sonya")).toBeHidden();
});

test("beating the next character climbs the ladder, and leads to the one after", async ({
  page,
}) => {
  await openApp(page);
  const save = saveOf({ hands: [["7H"], ["9C", "8D"]], trump: "H", bot: "novice" });
  save.players[1].avatar = "sonya";
  await savedGame(page, { ...save, moves: ["attack 7H"] });
  await page.getByTestId("play").click();
  await expect(page.getByTestId("meetings")).toContainText(/Sonya\s*1–0.*Again!.*Rung 1 of 12/s);
  await page.getByRole("link", { name: "Next: Ivan" }).click();
  await page.getByTestId("deal").click();
  await expect(page.getByTestId("table").locator("[data-avatar=ivan]")).toBeVisible();

  await page.evaluate(() => (location.hash = "#/career"));
  await page.getByRole("radio", { name: "Rivals" }).check();
  await expect(page.getByTestId("rivals").locator("[aria-current]")).toContainText("Ivan");
  await expectAccessible(page);
});

test("a character remarks on a take, until the switch silences her", async ({ page }) => {
  await openApp(page, { autoMove: false });
  const hands = [
    ["6S", "7S", "8S"],
    ["7C", "8C", "9C"],
  ];
  // The game's id decides whether she speaks.
  const save = {
    ...saveOf({ hands, trump: "H", moves: ["attack 6S"], bot: "novice" }),
    id: "talk-27",
  };
  async function remarksOnTheTake(): Promise<string[]> {
    await page.evaluate(() => (location.hash = "#/"));
    await expect(page.getByTestId("play")).toBeVisible();
    await savedGame(page, save);
    const heard = page.waitForFunction(() => {
      const remarks = [...document.querySelectorAll("[data-testid=remark]")];
      const mayPass = document.querySelector("[data-testid=done]:enabled");
      return (remarks.length > 0 || mayPass) && remarks.map((each) => each.textContent);
    });
    await page.getByTestId("play").click();
    return (await (await heard).jsonValue()) as string[];
  }
  expect(await remarksOnTheTake()).toEqual(["I’ll give them a home."]);
  await expect(page.getByTestId("done")).toBeEnabled();
  await page.evaluate(() => (location.hash = "#/settings"));
  await page.getByRole("switch", { name: "Table talk" }).uncheck();
  expect(await remarksOnTheTake()).toEqual([]);
});
