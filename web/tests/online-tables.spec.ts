import { expect, expectAccessible, openApp } from "./support/app.ts";
import { arrive, giveUp, seatOf, test, visit } from "./support/online.ts";

const HOSTILE = ["<img src=x onerror=f()>", "{name} '#' </b>&amp;"] as const;

test("a host arranges teams and bots, and removes a guest; names stay text", async ({
  page,
  puppet,
}) => {
  const button = (name: string) => page.getByRole("button", { name, exact: true });
  await openApp(page, {}, "./#/online");
  await button("Continue").click();
  await expect(page.getByRole("alert")).toContainText("1 to 24");
  await expectAccessible(page);
  await page.getByTestId("name").fill(HOSTILE[1]);
  await button("Continue").click();
  await page.getByTestId("new-table").click();
  await page.getByTestId("submit-table").click();
  const code = await page.getByTestId("table-code").innerText();

  await button("Rules and clock").click();
  await expect(page.getByTestId("submit-table")).toBeVisible();
  await page.goBack();
  await expect(page.getByTestId("table-code")).toHaveText(code, { useInnerText: true });
  await button("Rules and clock").click();
  await page.getByRole("radio", { name: "4", exact: true }).check();
  await page.getByRole("radio", { name: "3 min" }).check();
  await page.getByRole("switch", { name: "Teams" }).check();
  await expectAccessible(page);
  await page.getByTestId("submit-table").click();
  await expect(page.getByRole("heading", { name: "Team 2" })).toBeVisible();

  const [friend, pest] = [await puppet(HOSTILE[0], { rank: "major" }), await puppet("Pest")];
  await friend.ask("join", { code });
  await pest.ask("join", { code });
  await expect(seatOf(page, 1).locator("bdi")).toHaveText(HOSTILE[0]);
  await expect(seatOf(page, 1).getByLabel("Major")).toBeVisible();
  await seatOf(page, 2).getByRole("button").click();
  await page.getByTestId("remove").click();
  await expect(seatOf(page, 2)).toContainText("Free seat");
  await seatOf(page, 1).getByRole("button").click();
  await button("Free seat 3").click();
  await seatOf(page, 1).getByLabel("Seat a bot").click();
  await seatOf(page, 1).getByLabel("seat options").click();
  await page.getByRole("radio", { name: "Novice" }).click();
  await expect(seatOf(page, 1)).toContainText("Novice");
  await expectAccessible(page);
  await page.keyboard.press("Escape");
  await page.getByTestId("fill").click();
  await expect(page.getByTestId("seated")).toHaveText("4 of 4 seats taken");
  await expectAccessible(page);
  await page.getByTestId("start").click();

  await expect(page.getByTestId("hand")).toBeVisible();
  expect(await friend.table()).toMatchObject({
    seat: 2,
    clock: 180,
    rules: { teams: true },
    seats: [{ name: HOSTILE[1] }, { bot: "novice" }, { name: HOSTILE[0] }, { bot: "novice" }],
  });
  await expect(seatOf(page, 1).locator("[data-tag=bot]")).toBeVisible();
  await expect(seatOf(page, 2).locator("bdi")).toHaveText(HOSTILE[0]);

  await friend.ask("say", { kind: "gift", item: "tea", to: 0 });
  await expect(seatOf(page, 0).locator("[data-said=tea]")).toHaveText(`from ${HOSTILE[0]}`);
  await friend.ask("resign");
  await expect(seatOf(page, 2).getByLabel("Resigned: a bot plays on")).toBeVisible();
  await giveUp(page);
  await expect(page.getByTestId("result")).toContainText(HOSTILE[0]);
  await expect(page.getByTestId("result")).toContainText("(bot)");
  await expect(page.locator("img[src=x]")).toHaveCount(0);
  await page.getByTestId("reopen").click();
  await expect(page.getByTestId("waiting-room")).toBeVisible();
});

test("the lobby leads to watching and playing, with talk, mute and passing a bout", async ({
  page,
  puppet,
}) => {
  const [boris, vera] = [await puppet(HOSTILE[0]), await puppet("Vera")];
  const running = await boris.host({ listed: true });
  await vera.ask("join", { code: running });
  await arrive(page, "Anna", "./#/online", { autoMove: false });
  await expect(page.getByTestId("running-games")).toContainText(`${HOSTILE[0]}, Vera`);
  await expectAccessible(page);

  await test.step("a spectator sees the play, but no hand", async () => {
    await page.getByTestId("running-games").getByRole("link").click();
    await expect(page.getByTestId("banner")).toHaveText("You are watching");
    await expect(page.locator("[data-card]")).toHaveCount(1);
    await expect.poll(async () => (await vera.table())?.watchers).toBe(1);
    await ((await vera.frame())?.choices ? vera : boris).play();
    await expect(page.getByTestId("bout").locator("[data-card]")).toHaveCount(1);
    await expect(page.getByTestId("hand")).toHaveCount(0);
    await expectAccessible(page);
    await vera.ask("resign");
    await expect(page.getByTestId("result").locator("[data-verdict=sealed]")).toBeVisible();
    await Promise.all([vera.play(false), boris.play(false)]);
  });

  await test.step("an absent host, a wrong code, a full table and a removal are explained", async () => {
    const host = await puppet("Gleb");
    await visit(page, `table/${await host.host({ rules: { players: 3 } })}`);
    await expect(page.getByText("Waiting for more players")).toBeVisible();
    await host.hangUp();
    await expect(page.getByText("The host is not connected")).toBeVisible();
    await visit(page, "table/AAAAAAAA");
    await expect(page.getByTestId("ended")).toContainText("no table with this code");
    await visit(page, `table/${running}`);
    await expect(page.getByText("no free seat")).toBeVisible();
    await page.getByRole("button", { name: "Close" }).click();
    await visit(page, `table/${await boris.host({ rules: { players: 3 } })}`);
    await expect(page.getByTestId("waiting-room")).toBeVisible();
    await boris.ask("remove", { seat: 1 });
    await expect(page.getByTestId("ended")).toContainText("removed you");
  });

  const code = await boris.host({ listed: true, clock: 600, rules: { players: 3 } });
  await vera.ask("join", { code });
  await page.getByRole("link", { name: "Find another table" }).click();
  await page.getByTestId("open-tables").getByRole("link").click();
  await expect(page.getByTestId("hand")).toBeVisible();

  await test.step("talk is shown, unless it is unknown or its speaker is muted", async () => {
    await page.getByRole("button", { name: "Say something" }).click();
    await expectAccessible(page);
    await page.getByRole("button", { name: "Good luck!" }).click();
    await expect(seatOf(page, 2)).toContainText("Good luck!");
    await seatOf(page, 1).getByRole("button").click();
    await page.getByRole("switch", { name: "Mute this player" }).check();
    await expectAccessible(page);
    await page.getByRole("button", { name: "Rose" }).click();
    await expect(seatOf(page, 1).locator("[data-gift=rose]")).toBeVisible();
    await vera.ask("say", { kind: "phrase", item: "hurry" });
    await vera.ask("say", { kind: "gift", item: "tomato", to: 2 });
    await boris.ask("say", { kind: "gift", item: "bomb", to: 2 });
    await boris.ask("say", { kind: "emoji", item: "cool" });
    const emoji = seatOf(page, 0).locator("[data-said=cool] img");
    await expect.poll(() => emoji.evaluate((it: HTMLImageElement) => it.naturalWidth)).not.toBe(0);
    expect(await page.locator("[data-said=hurry], [data-said=bomb]").count()).toBe(0);
    await expect(seatOf(page, 2).locator("[data-gift]")).toHaveCount(0);
  });

  await test.step("done for this bout passes for the player, and ends with the bout", async () => {
    await giveUp(page);
    await expect(page.getByTestId("banner")).toContainText("The others play on");
    await boris.ask("resign");
    await Promise.all([boris.ask("rematch"), vera.ask("rematch")]);
    await page.getByTestId("rematch").click();
    // The first of the losers sits at seat 0, so seat 1 leads at the page, which takes.
    await Promise.all([boris.play(), vera.play()]);
    await page.getByTestId("take").click();
    // Seat 0 then leads at seat 1, and the page may throw in.
    await page.getByTestId("done").waitFor();
    const { seq = 0 } = (await boris.frame()) ?? {};
    await Promise.all([boris.play(false), vera.play(false)]);
    await page.getByTestId("pass-bout").click();
    await expect.poll(async () => (await boris.frame())?.seq).toBe(seq + 1);
    await expect(page.getByTestId("pass-bout")).toHaveAttribute("aria-pressed", "false");
  });
});

test("a quick match waits through a reload, offers bots, and finds people", async ({
  page,
  puppet,
}) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await arrive(page, "Anna", "./#/online");
  const rival = await puppet("Boris");
  await rival.ask("quick", { variant: "podkidnoy", players: 4 });
  await expect(page.getByTestId("seeking")).toContainText("4 players 1 player is waiting");
  await page.getByRole("radio", { name: "Passing" }).check();
  await page.getByTestId("quick").click();
  await expect(page.getByTestId("search")).toContainText("Looking for one more player");
  await page.getByTestId("seeking").click();
  await expect(page.getByTestId("search")).toContainText("Looking for 2 more players");
  await rival.ask("quick", { variant: "perevodnoy", players: 3 });
  await visit(page, "table/quick/perevodnoy/3");
  await expect(page.getByTestId("search")).toContainText("Looking for one more player");
  await page.reload();
  await expect(page.getByTestId("search")).toBeVisible();
  await expect(page.getByTestId("fill")).toBeHidden();
  await expectAccessible(page);
  await page.getByTestId("fill").waitFor();
  await expect(page.getByTestId("fill")).toBeInViewport({ ratio: 1 });
  await page.getByTestId("fill").click();
  await expect(seatOf(page, 2).locator("[data-tag=bot]")).toBeVisible();
  await expect(page).toHaveURL(/#\/table\/\w{8}$/);
  await rival.ask("resign");
  await giveUp(page);

  for (const each of [rival, await puppet("Vera")]) {
    await each.ask("quick", { variant: "perevodnoy", players: 3 });
  }
  await page.getByRole("button", { name: "Find a new game" }).click();
  // The table just left has Boris and a hand too, so only Vera shows that this is the new one.
  await expect(seatOf(page, 1)).toContainText("Vera");
  await expect(seatOf(page, 0)).toContainText("Boris");
  await expect(page.getByTestId("hand")).toBeVisible();
  await rival.hangUp();
  await expect(seatOf(page, 0).getByLabel("Not connected")).toBeVisible();
});

test("an offer of a rematch outlasts a reload, a newcomer has their own name, and the game is shared", async ({
  page,
  puppet,
}) => {
  const [boris, vera] = [await puppet("Boris"), await puppet("Vera")];
  const company = page.getByTestId("company");
  const code = await boris.host();
  await arrive(page, "Anna", `./#/table/${code}`);
  await expect(page.getByTestId("hand")).toBeVisible();
  await boris.ask("resign");
  await boris.ask("rematch");
  await page.reload();
  await expect(company).toHaveText("Boris wants a rematch");

  await boris.ask("leave");
  await expect(company).toHaveText("Boris has left");
  await vera.ask("join", { code });
  await expect(company).toHaveText("Vera has joined for the next game");

  await page.getByRole("button", { name: "Share" }).click();
  await page.getByRole("switch", { name: "Include players’ names" }).check();
  await page.goto(await page.getByRole("textbox", { name: "Link" }).inputValue());
  await expect(page.getByTestId("replay-position")).toBeVisible();
  await expect(seatOf(page, 0)).toContainText("Boris");
  await expect(page.getByTestId("hand").locator("[data-card]")).toHaveCount(6);
  const heightOf = async (seat: number) => (await seatOf(page, seat).boundingBox())?.y ?? NaN;
  expect(await heightOf(1)).toBeGreaterThan(await heightOf(0));
});
