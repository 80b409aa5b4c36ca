import { readFile } from "node:fs/promises";
import { dismissDialog, expect, expectAccessible, openApp } from "./support/app.ts";
import { admin, league, openAs } from "./support/league.ts";
import { arrive, giveUp, NO_ANSWER, seatOf, test, visit } from "./support/online.ts";

test("leaderboards show the season, all time, my neighbours and a player's page", async ({
  page,
  server,
}) => {
  league("crowd");
  await page.setViewportSize({ width: 360, height: 640 });
  // The time left goes by the server's clock, not the device's.
  await page.clock.setSystemTime(new Date("2001-01-01"));
  await openAs(page, server.url, "Player 55", "online");
  await expect(page.getByTestId("ranking")).toContainText("The Cup 6 days 12 h left");
  await page.getByTestId("ranking").click();

  const rows = page.getByTestId("board").getByRole("listitem");
  await expect(rows).toHaveCount(50);
  await expect(rows.first()).toHaveText(/1\s*Vera\s*1800/);
  await expect(rows.nth(2)).toContainText("<img src=x onerror=a()>");
  await expect(rows.nth(3).locator("[data-rank]")).toBeVisible();
  await expect(page.getByTestId("own-row")).toBeInViewport({ ratio: 0.99 });
  await page.getByText("Prizes", { exact: true }).click();
  await expect(page.getByTestId("offers").locator("div")).toHaveText([
    /1st place\s*Gold cup\s*Card back: Imperial\s*A ticket/,
    /2nd place\s*A ticket/,
    /3rd place\s*A samovar/,
  ]);
  await expect(page.getByTestId("own-row")).toContainText(/55\s*Player 55/);
  await expectAccessible(page);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  await page.getByRole("button", { name: "Show more" }).click();
  await expect(rows).toHaveCount(60);
  await expect(page.getByRole("button", { name: "Show more" })).toBeHidden();
  const far = page.getByRole("link", { name: /Player 58/ });
  await far.click();
  await expect(page.getByTestId("duel")).toBeVisible();
  await page.goBack();
  await expect(far).toBeInViewport();

  await page.getByLabel("3+ players").check();
  await expect(page.getByTestId("board")).toContainText("It takes 5 quick matches");
  await page.getByLabel("All time").check();
  await expect(page.getByTestId("board")).toContainText("It takes 10 quick matches");
  await page.getByLabel("Duels").check();
  await page.getByRole("button", { name: "Around me" }).click();
  await expect(rows).toHaveText(
    Array.from({ length: 11 }, (_, n) => RegExp(`Player ${50 + n}\\b`)),
  );
  await expect(rows.locator("[aria-current]")).toBeInViewport();

  await page.getByRole("link", { name: /Player 52/ }).click();
  await expect(page.getByTestId("duel")).toContainText(/52nd place of all time\s*1443/);
  await expect(page.getByRole("img", { name: /^Rating: from 1\d{3} to 1\d{3}/ })).toBeVisible();
  await expect(page.getByTestId("table")).toContainText("No rated games yet");
  await expectAccessible(page);
  await page.goBack();
  await expect(rows).toHaveCount(11);
});

test("a quick match shows its change of rating, which stays provisional", async ({
  page,
  puppet,
}) => {
  const rival = await puppet("Boris");
  await rival.ask("quick", { variant: "podkidnoy", players: 2 });
  await arrive(page, "Anna", "./#/table/quick/podkidnoy/2");
  await expect(page.getByTestId("hand")).toBeVisible();
  await rival.ask("resign");
  const change = page.getByTestId("rating-change");
  await expect(change).toContainText(/Rating\s*1522\?\s*\+22\s*Season\s*1522\?\s*\+22/);
  await expectAccessible(page);

  await rival.ask("rematch");
  await page.getByTestId("rematch").click();
  await expect(page.getByTestId("result")).toBeHidden();
  await seatOf(page, (await rival.table())?.seat ?? 0)
    .getByRole("button")
    .click();
  await expect(page.getByTestId("table-rating")).toContainText(/1478\?\s*· 1 game · 100% lost/);
  await page.keyboard.press("Escape");
  await giveUp(page);
  await expect(change).toContainText(/Rating\s*1502\?\s*−20/);
  await expect(change).toContainText("Counted at 83%");

  await visit(page, "ranking");
  await expect(page.getByTestId("own-row")).toContainText(/8 more games to a place\s*1502\?/);
  await expect(page.getByTestId("own-row").getByLabel("Provisional rating")).toBeVisible();
});

test("a winner is told once, uses a design, and alone sees the voucher", async ({
  page,
  server,
  device,
}) => {
  league("cup");
  await openAs(page, server.url, "Anna", "settings");
  const imperial = page.locator("input[name=back][value=imperial]");
  await expect(imperial).toHaveAttribute("aria-disabled", "true");
  await visit(page, "online");
  await expect(page.getByTestId("account")).toBeVisible();

  league("end");
  const news = page.getByRole("dialog", { name: "Congratulations!" });
  await expect(news.getByTestId("prize")).toContainText([
    "Gold cup",
    "Imperial",
    "checking the results",
  ]);
  await expect(news.getByLabel("Your voucher")).toBeHidden();
  await expectAccessible(page);
  await news.getByRole("button", { name: "Use it" }).click();
  const acknowledged = page.waitForResponse(/prizes\/seen/);
  await news.getByRole("button", { name: "Thank you!" }).click();
  await acknowledged;
  await visit(page, "settings");
  await expect(imperial).toBeChecked();
  await expect(imperial).toHaveAttribute("aria-disabled", "false");

  // This time the winner is away, and hears of it on the home screen.
  admin("season", "release", "cup");
  await page.goto("about:blank");
  await page.goto(server.url);
  await expect(news.getByTestId("prize")).toHaveCount(1);
  await expect(news.getByLabel("Your voucher")).toHaveValue("GOLDEN-TICKET");
  admin("prize", "deliver", await news.getByTestId("claim").innerText());
  await dismissDialog(page);
  await visit(page, "online/prizes");
  await expect(page.getByTestId("prize")).toContainText(["Gold cup", "In use", "Delivered on"]);
  await expectAccessible(page);
  expect(await page.evaluate(() => JSON.stringify(localStorage))).not.toContain("TICKET");

  const other = await device();
  const heard: Promise<string>[] = [];
  other.on("response", (answer) => answer.url().includes("/api/") && heard.push(answer.text()));
  await openAs(other, server.url, "Vera", "ranking/cup", { language: "ru" });
  await expect(other.getByRole("dialog")).toContainText("Knock three times");
  await other.keyboard.press("Escape");
  await expect(other.getByTestId("time-left")).toHaveText("Сезон завершён");
  await other.getByRole("link", { name: /Anna/ }).click();
  await expect(other.getByTestId("trophies")).toContainText(/The Cup\s*1-е место · Вдвоём/);
  expect((await Promise.all(heard)).join()).not.toContain("TICKET");
});

test.describe(() => {
  test.use({ expectedErrors: RegExp(`${NO_ANSWER.source}|status of 40[134]`) });

  test("feedback waits on the device, and arrives once though its answer is lost", async ({
    page,
    context,
  }) => {
    await openApp(page, {}, "./#/settings");
    await page.getByTestId("feedback").click();
    const send = page.getByRole("button", { name: "Send", exact: true });
    await send.click();
    await expect(page.getByText("Write something first")).toBeVisible();
    await page.getByRole("textbox").fill("я".repeat(2001));
    await send.click();
    await expect(page.getByText("over 2,000 characters")).toBeVisible();
    await page.getByRole("textbox").fill("Больше <b>карт</b>!");
    await page.reload();
    await expect(send).toBeVisible();
    await context.setOffline(true);
    await send.click();
    await expect(page.getByTestId("outbox")).toContainText("Больше <b>карт</b>!");
    await expectAccessible(page);

    await page.route("**/api/v1/feedback", (route) => route.fetch().then(() => route.abort()));
    const lost = page.waitForEvent("requestfailed", (request) => request.method() === "POST");
    await context.setOffline(false);
    await lost;
    await page.goto("about:blank");
    await page.unrouteAll({ behavior: "ignoreErrors" });
    const again = page.waitForResponse(/api\/v1\/feedback/);
    await page.goto("./");
    await again;
    await visit(page, "feedback");
    await page.getByRole("textbox").fill("And a second");
    await send.click();
    await expect(page.getByText("Sent. Thank you!")).toBeVisible();
    expect(admin("feedback").match(/\| .*/g)).toEqual(["| Больше <b>карт</b>!", "| And a second"]);
  });

  test("a guest, even a banned one, downloads their data and deletes it", async ({
    page,
    server,
  }) => {
    league("cup");
    await openAs(page, server.url, "Anna", "online/account");
    const downloading = page.waitForEvent("download");
    await page.getByRole("button", { name: "Download my data" }).click();
    const data = JSON.parse(await readFile(await (await downloading).path(), "utf8"));
    expect([data.guest.name, data.games.length]).toEqual(["Anna", 2]);

    admin("guest", "ban", data.guest.id);
    await expect(page.getByText("has banned your profile")).toBeVisible();
    await page.getByRole("button", { name: "Delete my profile" }).click();
    await expectAccessible(page);
    await page.getByRole("button", { name: "Delete for good" }).click();
    await expect(page.getByText("Your profile has been deleted")).toBeVisible();
    await expect(page.getByRole("button", { name: "Continue" })).toBeVisible();
    expect(admin("guest", "find", "Anna")).toContain("(none)");

    await visit(page, `player/${data.guest.id}`);
    await expect(page.getByTestId("trouble")).toContainText("no such player");
    await page.route("**/api/v1/leaderboard*", (route) => route.abort());
    await visit(page, "ranking");
    await expect(page.getByTestId("trouble")).toContainText("The server does not answer");
    await page.unrouteAll();
    await expect(page.getByTestId("podium").getByRole("listitem")).toContainText(["Boris", "Vera"]);
  });
});
