import { cardsInHand, expect } from "./support/app.ts";
import { arrive, tapLine, test, visit } from "./support/online.ts";

test("the host of a full table adds one seat for a spectator, however often it is tapped", async ({
  page,
  puppet,
}) => {
  const [boris, vera] = [await puppet("Boris"), await puppet("Vera")];
  const code = await boris.host({ start_when_full: false });
  await arrive(page, "Anna", `#/table/${code}`);
  await expect(page.getByTestId("waiting-room")).toBeVisible();
  await boris.ask("leave");
  await boris.ask("join", { code });
  await expect(page.getByTestId("start")).toBeVisible();
  await expect(page.getByTestId("add-seat")).toBeHidden();

  await vera.ask("watch", { code });
  await page.getByTestId("add-seat").dblclick();
  await expect.poll(async () => (await boris.table())?.seats).toHaveLength(3);
  await vera.ask("join", { code });
  await page.getByTestId("start").click();
  await expect.poll(() => cardsInHand(page)).toHaveLength(6);
  expect((await boris.table())?.seats).toHaveLength(3);
});

test("a deal without a player calls them and closes the board, until that game is over", async ({
  page,
  puppet,
}) => {
  const line = await tapLine(page);
  const boris = await puppet("Boris");
  const code = await boris.host({ start_when_full: false });
  await arrive(page, "Anna", `#/table/${code}`);
  await expect(page.getByTestId("waiting-room")).toBeVisible();
  await visit(page, "online");
  await expect(page.getByTestId("return")).toContainText("Return to your table");

  await boris.ask("start");
  const call = page.locator('[data-notice="online.began"]');
  await expect(call).toBeVisible();
  await expect(page.getByTestId("return")).toContainText("Return to your game");
  await visit(page, "board");
  await expect(page.getByTestId("board-closed")).toBeVisible();

  // The news of the end is lost. The next online screen says hello afresh.
  await visit(page, "settings");
  await expect(page.getByTestId("board-closed")).toBeHidden();
  line.down = (message) => (message.type === "game_ended" ? null : message);
  await boris.ask("resign");
  await visit(page, "online");
  await expect(call).toBeHidden();
});
