import type { Page } from "@playwright/test";
import type { TableState } from "../src/game/boundary.ts";
import { cardsInHand, expect, expectAccessible, handCard } from "./support/app.ts";
import {
  arrive,
  giveUp,
  NO_ANSWER,
  seatOf,
  tapLine,
  test,
  visit,
  type Puppet,
} from "./support/online.ts";

test.use({ expectedErrors: NO_ANSWER });

const lose = (type: string) => (message: Record<string, unknown>) =>
  message.type === type ? null : message;
const onTable = (page: Page, card: string) =>
  page.getByTestId("bout").locator(`[data-card="${card}"]`);

/** Seat the page in a game that it leads, which a rematch gives to the loser's neighbour. */
async function leadAgainst(page: Page, rival: Puppet): Promise<string> {
  const code = await rival.host({ clock: 600 });
  await arrive(page, "Anna", `./#/table/${code}`, { autoMove: false });
  await expect(page.getByTestId("hand")).toBeVisible();
  await rival.ask("resign");
  await rival.ask("rematch");
  await page.getByTestId("rematch").click();
  await expect(page.getByTestId("result")).toBeHidden();
  return code;
}

async function lead(page: Page): Promise<string> {
  const playable = page.getByTestId("hand").locator("[data-playable]").last();
  const card = (await playable.getAttribute("data-card")) ?? "";
  await playable.click();
  return card;
}

/** See that the lead was made exactly once, then end its bout so that the page leads again. */
async function expectOneLead(page: Page, rival: Puppet, card: string): Promise<void> {
  await expect.poll(async () => (await rival.frame())?.board.table).toEqual([[card, null]]);
  await expect(page.getByTestId("reconnecting")).toBeHidden();
  await expect(page.getByTestId("refusal")).toBeHidden();
  await rival.ask("play", { move: "take" });
  await page.getByTestId("done").click();
  await expect(onTable(page, card)).toBeHidden();
}

test("a move survives a bad connection, a reload and a crash, and is made once", async ({
  page,
  puppet,
  server,
}) => {
  const line = await tapLine(page);
  const rival = await puppet("Boris");
  const code = await leadAgainst(page, rival);
  const sendings = (card: string) => line.sent.filter(({ move }) => move === `attack ${card}`);

  await test.step("the connection drops before the move gets through", async () => {
    line.up = lose("play");
    const card = await lead(page);
    await expect(onTable(page, card)).toBeVisible();
    line.broken = true;
    await line.cut();
    await expect(page.getByTestId("reconnecting")).toBeVisible();
    await expect.poll(async () => (await rival.table())?.seats[1]?.here).toBe(false);
    line.up = lose("nothing");
    line.broken = false;
    await expectOneLead(page, rival, card);
  });

  await test.step("the move is stored, but the line has gone dead without closing", async () => {
    const greetings = () => line.sent.filter(({ type }) => type === "hello").length;
    const before = greetings();
    line.down = (message) => (greetings() > before ? message : null);
    const card = await lead(page);
    await expect.poll(() => sendings(card)).toHaveLength(2);
    expect(sendings(card)[1]).toEqual(sendings(card)[0]);
    await expectOneLead(page, rival, card);
  });

  await test.step("the page is reloaded before the move gets through", async () => {
    line.up = lose("play");
    const card = await lead(page);
    await expect.poll(() => sendings(card)).toHaveLength(1);
    line.up = lose("nothing");
    await page.reload();
    await expectOneLead(page, rival, card);
  });

  await test.step("a refused move comes back with its reason", async () => {
    line.up = (message) => (message.type === "play" ? { ...message, move: "done" } : message);
    const card = await lead(page);
    await expect(page.getByTestId("refusal")).toContainText("lead");
    await expect(handCard(page, card)).toBeVisible();
    await expect(onTable(page, card)).toBeHidden();
    line.up = lose("nothing");
  });

  await test.step("the server is killed, and the player moves meanwhile", async () => {
    await server.kill();
    await expect(page.getByTestId("reconnecting")).toBeVisible();
    const card = await lead(page);
    await server.start();
    const watcher = await puppet("Vera");
    await watcher.ask("watch", { code });
    await expect.poll(async () => (await watcher.frame())?.board.table).toEqual([[card, null]]);
    expect((await watcher.frame())?.seq).toBe(3 * 3 + 1);
    await expect(page.getByTestId("reconnecting")).toBeHidden();
  });

  await giveUp(page);
  await expect(page.getByTestId("deal-proof")).toHaveAttribute("data-verdict", "fair");
});

test("a server that shows other cards, or adds a share of its own, is caught", async ({
  page,
  puppet,
}) => {
  const line = await tapLine(page);
  const rival = await puppet("Boris");
  const verdict = page.getByTestId("deal-proof");
  const again = async () => {
    await rival.ask("rematch");
    await page.getByTestId("rematch").click();
    await expect(verdict).toBeHidden();
    await expect(page.getByTestId("result")).toBeHidden();
    await rival.ask("resign");
  };

  line.down = (message) => {
    const { frame } = message as { frame?: { board: { hand: string[] } } };
    frame?.board.hand.pop();
    return message;
  };
  await arrive(page, "Anna", `./#/table/${await rival.host()}`);
  await expect.poll(() => cardsInHand(page)).toHaveLength(5);
  // What was seen must outlast a reload, after which the server tells the truth.
  line.down = lose("nothing");
  await page.reload();
  await expect.poll(() => cardsInHand(page)).toHaveLength(6);
  await rival.ask("resign");
  await expect(verdict).toHaveAttribute("data-verdict", "wrong_cards");
  await expect(page.getByText("failed its check")).toBeVisible();

  // The page is shown a list without the rival's share, which the server then uses all the same.
  line.down = (message) => {
    const rivals = (message as Partial<TableState>).deal?.list?.seats[0];
    if (rivals) rivals.hash = null;
    return message;
  };
  await again();
  await expect(verdict).toHaveAttribute("data-verdict", "wrong_shares");

  // Another game under the same id must not be given the verdict that is stored for it.
  line.down = (message) => {
    (message as { record?: { deck: string[] } }).record?.deck.reverse();
    return message;
  };
  await page.reload();
  await expect(page.locator("[data-verdict]")).toHaveAttribute("data-verdict", "wrong_deck");
});

test("a bot minds an idle seat, and a game that ends out of sight is counted", async ({
  page,
  puppet,
}) => {
  const rival = await puppet("Boris");
  await rival.play();
  await arrive(page, "Anna", `./#/table/${await rival.host({ clock: 1, reserve: 0 })}`, {
    autoMove: false,
  });
  await expect(seatOf(page, 1).getByLabel("A bot is minding this seat")).toBeVisible();
  await page.getByTestId("back").click();
  await expect.poll(async () => (await rival.table())?.seats[1]?.minded).toBe(false);
  await rival.ask("resign");
  await expect(page.getByTestId("report")).toBeVisible();

  const code = await rival.host({ clock: 600 });
  await visit(page, `table/${code}`);
  await page.getByTestId("result").waitFor({ state: "hidden" });
  await expect(seatOf(page, 1).getByRole("timer")).toBeVisible();
  await page.getByTestId("leave").click();
  await expectAccessible(page);
  await page.getByRole("button", { name: "Step away" }).click();
  await expect(page.getByRole("dialog")).toContainText("your clock runs");
  await page.getByRole("button", { name: "Step away" }).click();
  await expect.poll(async () => (await rival.table())?.seats[1]?.here).toBe(false);
  await expect(page).not.toHaveURL(new RegExp(code));

  await visit(page, "online");
  await page.getByTestId("return").click();
  await expect(page.getByTestId("hand")).toBeVisible();
  await visit(page, "");
  await expect(page.getByTestId("online")).toContainText("Your game is on");
  await page.goto("about:blank");
  await rival.ask("resign");

  await page.goto("./");
  await expect(page.getByText("A finished online game has been added")).toBeVisible();
  await expect(page.getByTestId("online")).toHaveText("Play online");
  await page.getByTestId("stats").click();
  await expect(page.getByTestId("games-played")).toHaveText("2");
});
