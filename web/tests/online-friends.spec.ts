import type { Page } from "@playwright/test";
import { cardsInHand, expect, expectAccessible } from "./support/app.ts";
import { findChromium } from "./support/programs.ts";
import { arrive, playTogether, seatOf, test } from "./support/online.ts";

// To Chromium this name is as insecure as an address on a LAN, though it leads to this machine.
const LAN = "not-localhost";
const args = [`--host-resolver-rules=MAP ${LAN} 127.0.0.1`, "--no-proxy-server"];
test.use({ launchOptions: { executablePath: findChromium(), args } });

const radio = (page: Page, name: string) => page.getByRole("radio", { name, exact: true });

test("three browsers play over plain HTTP, check the deal, count it and play again", async ({
  page: host,
  device,
  server,
}) => {
  const site = server.url.replace("127.0.0.1", LAN);
  const quickly = { autoMove: false };
  await arrive(host, "Anna", `${site}#/online`, quickly);
  const secureOnly = () => [crypto.subtle, navigator.locks, navigator.clipboard].filter(Boolean);
  expect(await host.evaluate(secureOnly)).toEqual([]);
  await host.getByTestId("new-table").click();
  await radio(host, "3").check();
  await host.getByTestId("house-rules").click();
  await radio(host, "24 cards").check();
  await host.getByTestId("submit-table").click();

  const code = await host.getByTestId("table-code").innerText();
  const link = await host.getByLabel("Link to the table").inputValue();
  expect(link).toBe(`${site}#/table/${code.replace("-", "")}`);
  await host.getByRole("button", { name: "Copy" }).click();
  await expect(host.getByText("Copied")).toBeAttached();

  const [byLink, byCode] = [await device(), await device()];
  await arrive(byLink, "Boris", link, quickly);
  await arrive(byCode, "Вера", `${site}#/online`, { ...quickly, language: "ru" });
  await byCode.getByTestId("code").fill(` ${code.toLowerCase()} `);
  await byCode.keyboard.press("Enter");
  await expect(seatOf(byLink, 2)).toContainText("Вера");
  await expect(byLink.getByTestId("start")).toBeHidden();
  await host.getByTestId("start").click();

  const pages = [host, byLink, byCode];
  for (const page of pages) await expect.poll(() => cardsInHand(page)).toHaveLength(6);
  expect(new Set((await Promise.all(pages.map(cardsInHand))).flat()).size).toBe(18);
  await playTogether(...pages);
  for (const page of pages) {
    await expect(page.getByTestId("deal-proof")).toHaveAttribute("data-verdict", "fair");
  }

  await byLink.getByTestId("rematch").click();
  await expect(host.getByTestId("company")).toHaveText("Boris wants a rematch");
  await expectAccessible(host);
  await host.getByTestId("rematch").click();
  await byCode.getByTestId("rematch").click();
  await expect(host.getByTestId("result")).toBeHidden();
  await expect.poll(() => cardsInHand(host)).toHaveLength(6);

  await host.goto(`${site}#/stats`);
  await expect(host.getByTestId("games-played")).toHaveText("1");
});
