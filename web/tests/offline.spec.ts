import { appendFileSync } from "node:fs";
import { join } from "node:path";
import { expect, handCard, openApp, openScene, playToTheEnd, test } from "./support/app.ts";
import { hostFiles, runPython, startServer } from "./support/server.ts";

// The home screen finds out that its server has gone by asking it.
test.use({ serviceWorkers: "allow", expectedErrors: /ERR_CONNECTION_REFUSED/ });

test("after one visit, a whole game is played with the server stopped", async ({ page }, info) => {
  const server = await startServer(info.outputPath("data"));
  try {
    await openApp(page, {}, server.url);
    await expect(page.getByTestId("offline-ready")).toBeVisible();
    const devtools = await page.context().newCDPSession(page);
    const { installabilityErrors } = await devtools.send("Page.getInstallabilityErrors");
    expect(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito")).toEqual([]);
    await devtools.send("Network.clearBrowserCache");
  } finally {
    await server.stop();
  }

  await page.reload();
  await page.getByTestId("play").click();
  await playToTheEnd(page);
  await page.getByRole("button", { name: "Home", exact: true }).click();
  await page.getByTestId("stats").click();
  await expect(page.getByTestId("games-played")).toHaveText("1");
});

test("an exported site works under a sub-path, and an update waits for the game", async ({
  page,
  context,
}, info) => {
  const site = info.outputPath("www", "games", "durak");
  runPython("-m", "durak", "export-site", site);
  const server = await hostFiles(info.outputPath("www"));
  try {
    const address = `${server.url}games/durak/`;
    await openApp(page, {}, address);
    await expect(page.getByTestId("offline-ready")).toBeVisible();
    await openScene(page, { hands: [["6S"], ["7C", "8C"]], trump: "H" });

    appendFileSync(join(site, "sw.js"), "\n// The next release");
    const other = await context.newPage();
    await other.goto(address);
    await other.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
    await other.getByRole("button", { name: "Update" }).click();
    await expect(other.getByText("open in another tab")).toBeVisible();
    await other.close();

    await handCard(page, "6S").click();
    await page.getByRole("button", { name: "Home", exact: true }).click();
    const reloaded = page.waitForEvent("load");
    await page.getByRole("button", { name: "Update" }).click();
    await reloaded;
    await expect(page.getByTestId("offline-ready")).toBeVisible();
  } finally {
    server.stop();
  }
});

test("an app that stays open finds a new version when it is looked at again", async ({
  page,
}, info) => {
  const site = info.outputPath("www");
  runPython("-m", "durak", "export-site", site);
  const server = await hostFiles(site);
  try {
    await openApp(page, {}, server.url);
    await expect(page.getByTestId("offline-ready")).toBeVisible();
    appendFileSync(join(site, "sw.js"), "\n// The next release");
    await page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
    await expect(page.getByRole("button", { name: "Update" })).toBeVisible();
  } finally {
    server.stop();
  }
});
