import { cardsInHand, expect, expectAccessible } from "./support/app.ts";
import { arrive, test, visit } from "./support/online.ts";

test("a friend made by link challenges someone who is playing a bot, and that game waits", async ({
  page,
  puppet,
}) => {
  await arrive(page, "Anna", "#/friends", { autoMove: false });
  const guest = (await page.getByLabel("Your link", { exact: true }).inputValue())
    .split("/")
    .at(-1);
  const boris = await puppet("Boris");
  await boris.ask("befriend", { guest });
  await page.getByTestId("requests-list").getByRole("button", { name: "Accept" }).click();
  await expect(page.getByTestId("friends-list")).toContainText(/Boris\s*Online/);
  await expectAccessible(page);

  await visit(page, "");
  await page.getByTestId("play").click();
  await expect.poll(() => cardsInHand(page)).toHaveLength(6);
  const [address, solo] = [page.url(), await cardsInHand(page)];

  // An open dialog makes all else inert, and must not do so to an offer.
  await page.getByTestId("leave").click();
  const { code } = await boris.ask("challenge", { guest });
  await boris.ask("join", { code });
  const offer = page.locator('[data-notice="friends.news.challenge"]');
  await expect(offer).toContainText("Boris challenges you");
  await offer.getByRole("button", { name: "Play" }).click();
  await expect.poll(async () => (await boris.table())?.phase).toBe("playing");
  await expect(page).toHaveURL(new RegExp(`#/table/${code}$`));
  await expect(offer).toBeHidden();

  await page.goBack();
  await expect(page).toHaveURL(address);
  await expect.poll(() => cardsInHand(page)).toEqual(solo);
});
