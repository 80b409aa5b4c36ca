import { cardsInHand, expect, expectAccessible, test } from "./support/app.ts";
import {
  downloaded,
  FIXTURE,
  openWithProfile,
  pickFile,
  simulated,
  visit,
} from "./support/profile.ts";

const { games } = JSON.parse(FIXTURE);

test("a game is replayed, saved as a file and opened again", async ({ page }) => {
  await openWithProfile(page);
  await visit(page, "history");
  await expect(page.getByTestId("history-game")).toHaveText([
    /Win .*Master.*\+34/,
    /Win vs <b>Пётр<\/b>.*24 cards · online.*\+24/,
    /Win .*2 against 2 · assisted/,
    /Abandoned/,
    /Loss .*Passing.*−10/,
    /Win .*Novice.*\+10/,
  ]);
  await expectAccessible(page);

  const game = games.at(-1);
  const press = (name: string) => page.getByRole("button", { name, exact: true }).click();
  const position = page.getByTestId("replay-position");
  const card = (name: string) => page.locator(`[data-card="${name}"]`);
  const dealt = (seat: number) => [0, 2, 4, 6, 8, 10].map((index) => game.deck[index + seat]);
  await page.getByTestId("history-game").first().click();
  await expect(position).toHaveText("0 / 45");
  await expect.poll(async () => (await cardsInHand(page)).sort()).toEqual(dealt(0).sort());
  await expect(card(dealt(1)[0])).toHaveCount(0);
  await press("Show all hands");
  for (const name of dealt(1)) await expect(card(name)).toBeAttached();
  await expectAccessible(page);
  await press("Show all hands");

  await press("One move on");
  await expect(position).toHaveText("1 / 45");
  await expect(page.locator("[data-seat='0'] bdi")).toHaveText("You");
  await expect(card(game.moves[0].split(" ")[1]).first()).toBeVisible();
  await page.keyboard.press("ArrowLeft");
  await expect(position).toHaveText("0 / 45");
  await page.getByRole("slider").fill("42");
  await press("Play");
  await expect(page.getByTestId("replay-outcome")).toContainText("You win!");
  await expect(position).toHaveText("45 / 45");
  await press("Was the deal fair?");
  await expect(page.getByTestId("deal-proof")).toHaveAttribute("data-verdict", "fair");
  await press("Close");

  await press("Share");
  const saved = await downloaded(page, () => press("Save as a file"));
  await press("Close");
  expect(JSON.parse(saved)).toEqual(game);
  await page.getByTestId("leave").click();
  await expect(page.getByTestId("history-game").first()).toBeFocused();

  await pickFile(page, "open-record", FIXTURE);
  await expect(page.getByRole("alert")).toContainText("not the record of a game");
  await pickFile(page, "open-record", JSON.stringify({ ...game, moves: ["take"] }));
  await expect(page.getByRole("alert")).toContainText("Move 1 in the file breaks the rules");
  const bare = { format: 1, deck: game.deck, moves: game.moves.slice(0, 7) };
  await pickFile(page, "open-record", Buffer.from(`\ufeff${JSON.stringify(bare)}`, "utf16le"));
  await expect(position).toHaveText("0 / 7");

  await visit(page, "replay/%unknown");
  await expect(page.getByRole("alert")).toContainText("not on this device");
});

test("a long history comes a page at a time, with every game once", async ({ page }) => {
  const file = simulated(110);
  await openWithProfile(page, file);
  await visit(page, "history");
  const rows = page.getByTestId("history-game");
  const more = page.getByRole("button", { name: "Show earlier games" });
  for (const shown of [40, 80]) {
    await expect(rows).toHaveCount(shown);
    await more.click();
  }
  await expect(more).toBeHidden();
  const newestFirst = JSON.parse(file).games.reverse();
  expect(await rows.evaluateAll((links) => links.map((a) => a.getAttribute("href")))).toEqual(
    newestFirst.map(({ id }: { id: string }) => `#/replay/${id}`),
  );
});
