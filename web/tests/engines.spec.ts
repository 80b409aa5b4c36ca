/** Every other test runs in Chromium. This one shows that the game works in the other two engines. */

import { By, Key } from "selenium-webdriver";
import { expect, QUICK } from "./support/app.ts";
import { ENGINES, lacking, test, type Browser } from "./support/engines.ts";

const IN_CI = !["", "0", "false"].includes(process.env.CI ?? "");
const RULES = { deck: 24, players: 2 };
const PRESETS = {
  "durak.settings": JSON.stringify({ format: 1, ...QUICK, language: "en" }),
  "durak.setup": JSON.stringify({ format: 1, rules: RULES, level: "novice" }),
};

const id = (name: string) => `[data-testid=${name}]`;
const MOVES = [
  "[data-target]",
  `${id("hand")} [data-playable]`,
  `${id("take")}:enabled`,
  `${id("done")}:enabled`,
];

async function expectGamesPlayed(browser: Browser, games: number): Promise<void> {
  await browser.driver.executeScript('location.hash = "#/stats"');
  await expect.poll(() => browser.text(id("games-played"))).toBe(String(games));
}

for (const [name, engine] of Object.entries(ENGINES)) {
  test(`${name} plays online, reloads offline and plays a bot`, async ({
    server,
    puppet,
    launch,
  }) => {
    const missing = lacking(engine).join(" and ");
    if (missing) console.warn(`NOT TESTED: ${name}, for want of ${missing}.`);
    test.skip(missing !== "" && !IN_CI);
    expect(missing, "In CI nothing may be left out").toBe("");
    test.slow();

    const browser = await launch(engine);
    const { driver } = browser;
    await browser.open(`${server.url}icon.svg`);
    await driver.executeScript("Object.assign(localStorage, arguments[0])", PRESETS);

    await test.step("an online game, by a friend's link", async () => {
      const friend = await puppet("Boris");
      const code = await friend.host({ rules: RULES, clock: 600 });
      await friend.play();
      await browser.open(`${server.url}#/table/${code}`);
      await browser.waitFor(id("name"));
      await driver.findElement(By.css(id("name"))).sendKeys("Anna", Key.ENTER);
      await browser.tapUntil(id("report"), ...MOVES);
      expect((await friend.table())?.phase).toBe("finished");
      await expectGamesPlayed(browser, 1);
      const ring = await driver.findElement(By.css(".ring")).getRect();
      expect(ring.height).toBe(ring.width);
    });

    await test.step("a reload with the server stopped", async () => {
      await driver.executeScript('location.hash = "#/"');
      await browser.waitFor(id("offline-ready"));
      expect(await browser.faults()).toEqual([]);
      await server.kill();
      await browser.reload();
      await browser.waitFor(id("offline-ready"));
    });

    await test.step("a game against a bot", async () => {
      await browser.tapUntil(id("report"), id("play"), ...MOVES);
      await expectGamesPlayed(browser, 2);
      expect(await browser.faults()).toEqual([]);
    });
  });
}
