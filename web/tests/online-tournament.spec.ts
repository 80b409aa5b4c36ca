import { cardsInHand, dismissDialog, expect, expectAccessible } from "./support/app.ts";
import { arrive, giveUp, test, visit } from "./support/online.ts";

test("a link enters a player, who is taken to each table and then sees the podium", async ({
  page,
  puppet,
}) => {
  const others = [await puppet("Boris"), await puppet("Vera")] as const;
  const terms = { name: "Club night", rules: { players: 3 }, rounds: 2, pause: 600 };
  const { code } = await others[0].ask("tournament", terms);
  for (const other of others) await other.ask("enter", { code });
  // As a table's code, which is where people type it.
  await arrive(page, "Anna", `/#/table/${code}`);
  await page.getByTestId("enter").click();
  await expect(page.getByTestId("standings")).toContainText("Anna");
  await expectAccessible(page);

  async function seatRound(round: number): Promise<void> {
    const before = page.url();
    await others[0].ask("begin", { code, round });
    await expect(page).not.toHaveURL(before);
    await expect(page.getByTestId("gathering")).toBeVisible();
    for (const other of others) await other.ask("join", { code: page.url().split("/").pop() });
    await expect.poll(() => cardsInHand(page)).toHaveLength(6);
  }

  await seatRound(1);
  await page.goBack();
  await page.getByRole("link", { name: "To your table" }).click();
  await giveUp(page);
  await others[1].ask("resign");
  await expect(page.getByTestId("between-games")).toContainText("Next round in");
  await seatRound(2);
  for (const other of others) await other.ask("resign");
  await page.getByTestId("to-standings").click();
  await expect(page.getByTestId("phase")).toHaveText("Finished");
  await expect(page.getByRole("row", { name: /Vera/ })).toContainText("3");
  await page.getByRole("button", { name: "Anna" }).click();
  await expect(page.getByTestId("results").getByRole("row", { name: /Boris/ })).toHaveCount(2);
  await dismissDialog(page);

  await visit(page, `tournament/${code}/live`);
  await expect(page.getByTestId("projector").getByRole("link", { name: /Anna/ })).toBeVisible();
});
