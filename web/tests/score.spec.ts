import type { Page } from "@playwright/test";
import { expect, expectAccessible, openApp } from "./support/app.ts";
import { arrive, giveUp, seatOf, test, visit } from "./support/online.ts";

async function chooseTwoGames(page: Page): Promise<void> {
  await page.getByTestId("match").click();
  const games = page.getByRole("group", { name: "Games", exact: true });
  for (const choice of [
    page.getByRole("radio", { name: "A number of games" }),
    games.getByLabel("2", { exact: true }),
  ]) {
    // A click that scrolls by itself may land on the last one's spot at once: a double tap.
    await choice.scrollIntoViewIfNeeded();
    await choice.check();
  }
}

test("a match against bots outlasts going home, a reload and a second tab", async ({ page }) => {
  await openApp(page, { autoMove: false }, "./#/setup");
  await chooseTwoGames(page);
  await page.getByTestId("deal").click();
  await giveUp(page);
  await expect(page.getByTestId("score")).toContainText("game 1 of 2");
  const behind = await page.context().newPage();
  await behind.goto(page.url());
  await expect(behind.getByTestId("result")).toBeVisible();

  await page.getByRole("button", { name: "Home" }).click();
  await page.getByRole("button", { name: /Continue the match/ }).click();
  await expect(seatOf(page, 0).getByTestId("tally")).toHaveText("1");
  await page.reload();
  await giveUp(page);
  await expect(page.getByRole("heading", { name: "You are the durak of the match" })).toBeVisible();
  const own = page.getByTestId("scoreboard").getByRole("row", { name: /You/ });
  await expect(own.getByRole("cell")).toHaveText(["2", "2", "0"]);
  await expectAccessible(page);

  await visit(page, "history");
  await expect(page.getByTestId("history-game")).toHaveCount(2);
  await page.getByTestId("history-score").click();
  await expect(page.getByRole("dialog", { name: "A match of 2 games" })).toBeVisible();

  // This tab still offers the second game, which has been played: it gets a new match.
  await behind.getByRole("button", { name: "Next game" }).click();
  await behind.getByTestId("leave").click();
  await expect(behind.getByTestId("score")).toContainText("game 1 of 2");
});

test("a table plays a match, which ends in its scoreboard", async ({ page, puppet }) => {
  await arrive(page, "Anna", "./#/online", { autoMove: false });
  await page.getByTestId("new-table").click();
  await chooseTwoGames(page);
  await page.getByTestId("submit-table").click();
  await expect(page.getByTestId("waiting-room")).toContainText("A match of 2 games");
  const boris = await puppet("Boris");
  await boris.ask("join", { code: await page.getByTestId("table-code").innerText() });
  await page.getByTestId("start").click();
  await expect(page.getByTestId("hand")).toBeAttached();
  await boris.ask("resign");
  await boris.ask("rematch");
  await page.getByRole("button", { name: "Next game" }).click();
  await expect(page.getByTestId("result")).toBeHidden();
  await expect(seatOf(page, 1).getByTestId("tally")).toHaveText("1");
  await boris.ask("resign");
  await expect(page.getByRole("heading", { name: "You win the match" })).toBeVisible();
  await expect(page.getByTestId("rematch")).toHaveText("New match");
});
