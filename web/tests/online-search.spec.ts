import { cardsInHand, expect, savedGame } from "./support/app.ts";
import { arrive, NO_ANSWER, seatOf, test } from "./support/online.ts";

test.use({ expectedErrors: NO_ANSWER });

test("a search goes on behind a bot's game, through a reload and a kill, and that game waits", async ({
  page,
  puppet,
  server,
}) => {
  await arrive(page, "Anna", "./#/online");
  await page.getByRole("radio", { name: "Any" }).check();
  await page.getByTestId("quick").click();
  await expect(page.getByTestId("search")).toContainText("Any game");
  await page.getByTestId("meanwhile").click();
  await expect(page.locator("[data-playable], [data-testid=take]").first()).toBeVisible();
  await page.reload();
  await expect(page.getByTestId("standing")).toBeVisible();
  await server.kill();
  await server.start();

  const rival = await puppet("Boris");
  const offer = page.locator('[data-notice="online.standing.found"]');
  await rival.ask("quick", { variant: "perevodnoy", players: 2 });
  await expect(offer).toContainText("A player is ready: Passing · 2 players");
  const [saved, hand] = [await savedGame(page), await cardsInHand(page)];
  await offer.getByRole("button", { name: "Play" }).click();
  await expect(seatOf(page, 0)).toContainText("Boris");

  await rival.ask("resign");
  await page.getByTestId("result").getByRole("button", { name: "Leave the table" }).click();
  await expect(page).toHaveURL(/#\/game\//);
  await expect.poll(() => cardsInHand(page)).toEqual(hand);
  expect(await savedGame(page)).toEqual(saved);
  await expect(page.getByTestId("standing")).toBeHidden();
});
