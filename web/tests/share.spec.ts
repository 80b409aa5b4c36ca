import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { cardsInHand, expect, openApp, savedGame, saveOf, test } from "./support/app.ts";
import { hostFiles } from "./support/server.ts";

const FIXTURE = new URL("../../tests/fixtures/links-1.json", import.meta.url);
const LINKS: { kind: string; link: string }[] = JSON.parse(readFileSync(FIXTURE, "utf8"));
const stored = (wanted: string) => LINKS.find(({ kind }) => kind === wanted)?.link ?? "";

// The home screen asks for a server, which this host does not have.
test.use({ serviceWorkers: "allow", expectedErrors: /ERR_CONNECTION_REFUSED|404/ });

test("links open offline under a sub-path, and leave the player's own games alone", async ({
  page,
}) => {
  const press = (name: string) => page.getByRole("button", { name, exact: true }).click();
  const host = await hostFiles(fileURLToPath(new URL("../../src/durak/", import.meta.url)));
  const site = `${host.url}site/`;
  try {
    await openApp(page, { name: "<b>Boris</b>" }, site);
    await expect(page.getByTestId("offline-ready")).toBeVisible();
  } finally {
    host.stop();
  }
  const own = await savedGame(page, saveOf({ hands: [["6S"], ["7C", "8C"]], trump: "H" }));

  await page.goto(`${site}${stored("deal")}).`);
  await expect(page.getByText("Аня 🃏")).toBeVisible();
  await page.getByTestId("play-deal").click();
  await expect.poll(() => cardsInHand(page)).toHaveLength(6);
  await page.reload();
  await page.getByTestId("leave").click();
  await press("Give up");
  await press("Give up");
  await expect(page.getByTestId("comparison")).toHaveAttribute("data-verdict", "worse");

  await press("Share");
  await expect(page.getByTestId("share-reach")).toContainText("only on this device");
  const field = page.getByRole("textbox", { name: "Link" });
  const nameless = await field.inputValue();
  await page.getByRole("switch").check();
  await expect(field).not.toHaveValue(nameless);
  const link = await field.inputValue();
  expect(link).toContain(`${site}#/s/`);

  await page.goto(link);
  await expect(page.getByTestId("replay-position")).toBeVisible();
  await expect(page.getByText("<b>Boris</b>").first()).toBeVisible();
  await page.getByRole("link", { name: "Review" }).click();
  await expect(page.getByTestId("game-review")).toContainText("Boris");
  await page.goto(link.slice(0, -1));
  await expect(page.getByRole("alert")).toContainText("cut short");
  await page.goto(site + stored("puzzle"));
  await expect(page).toHaveURL(/#\/puzzle\/53129a$/);

  await page.goto(`${site}#/`);
  expect(await savedGame(page)).toEqual(own);
  await page.goto(`${site}#/history`);
  await expect(page.getByText("Your finished games will be here")).toBeVisible();
});
