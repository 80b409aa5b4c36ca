import type { Page } from "@playwright/test";
import { RANKS } from "../src/art/cards.ts";
import { DEFAULTS, OPTIONS, SETTINGS_FORMAT, type Settings } from "../src/settings/schema.ts";
import {
  cardsInHand,
  expect,
  expectAccessible,
  handCard,
  openApp,
  openScene,
  test,
} from "./support/app.ts";

/** The player has taken the six of clubs, and is to beat the eight of clubs. */
const DEFENCE = {
  hands: [
    ["QC", "7H", "AS", "10D", "9S"],
    ["6C", "8C", "6S", "7S", "8S", "6D", "7D"],
  ],
  stock: ["KS", "KD", "JH"],
  trump: "H",
  attacker: 1,
  moves: ["attack 6C", "take", "done", "attack 8C"],
};

const pick = (group: string, name: string) => (page: Page) =>
  page
    .getByRole("group", { name: group, exact: true })
    .getByRole("radio", { name, exact: true })
    .check();
const toggle = (name: string) => (page: Page) => page.getByRole("switch", { name }).click();
const stored = (page: Page) => page.evaluate(() => JSON.parse(localStorage["durak.settings"]));
const styleOf = (selector: string, property: string) => (page: Page) =>
  page
    .locator(selector)
    .first()
    .evaluate((node, name) => getComputedStyle(node).getPropertyValue(name), property);
const hand = async (page: Page) => (await cardsInHand(page)).join(" ");
const topOf = async (page: Page, card: string) =>
  (await handCard(page, card).boundingBox())?.y ?? NaN;

async function change(page: Page, how: (page: Page) => Promise<void>): Promise<void> {
  await page.evaluate(() => (location.hash = "#/settings"));
  await how(page);
  await page.goBack();
  await expect(page.getByTestId("hand")).toBeAttached();
}

interface Effect {
  key: keyof Settings;
  how: (page: Page) => Promise<void>;
  /** Something about the table, and what it is after the change but not before. */
  read: (page: Page) => Promise<unknown>;
  shows: unknown;
}

const EFFECTS: Effect[] = [
  {
    key: "table",
    how: pick("Design", "Walnut"),
    read: styleOf("[data-table]", "background-image"),
    shows: expect.stringContaining("wood"),
  },
  {
    key: "tableColour",
    how: (page) => page.getByLabel("Table colour").fill("#402030"),
    read: styleOf("[data-table]", "background-color"),
    shows: "rgb(64, 32, 48)",
  },
  {
    key: "face",
    how: pick("Faces", "Large index"),
    read: styleOf("[data-card=AS] text", "font-size"),
    shows: "47px",
  },
  {
    key: "face",
    how: pick("Faces", "Four-colour"),
    read: styleOf("[data-card='10D'] text", "fill"),
    shows: "rgb(20, 89, 194)",
  },
  {
    key: "deck",
    how: pick("Pictures", "Russian"),
    read: (page) => handCard(page, "AS").locator("img.russian").count(),
    shows: 1,
  },
  {
    key: "indices",
    how: pick("Indices", "В Д К Т"),
    read: (page) => handCard(page, "QC").locator("text").first().textContent(),
    shows: "Д",
  },
  {
    key: "back",
    how: pick("Back", "Birches"),
    read: (page) => page.locator("[data-back]").first().getAttribute("src"),
    shows: expect.stringContaining("birch"),
  },
  {
    key: "sort",
    how: pick("Sort", "As drawn"),
    read: hand,
    shows: expect.stringMatching(/6C 7H$/),
  },
  { key: "sort", how: pick("Sort", "By rank"), read: hand, shows: "6C 9S 10D QC AS 7H" },
  {
    key: "direction",
    how: pick("Direction", "Descending"),
    read: hand,
    shows: "AS QC 10D 9S 6C 7H",
  },
  { key: "trumps", how: pick("Trumps", "Left"), read: hand, shows: "7H AS QC 10D 9S 6C" },
  { key: "trumps", how: pick("Trumps", "Mixed in"), read: hand, shows: "AS QC 10D 9S 7H 6C" },
  {
    key: "speed",
    how: pick("Game speed", "Slow"),
    read: styleOf("[data-testid=table]", "--flight"),
    shows: "480ms",
  },
  {
    key: "animations",
    how: pick("Animations", "Off"),
    read: styleOf("[data-testid=table]", "--flight"),
    shows: "0ms",
  },
  // The queen can be played, and the ten beside it cannot.
  {
    key: "highlight",
    how: toggle("Highlight possible moves"),
    read: async (page) => (await topOf(page, "QC")) < (await topOf(page, "10D")) - 5,
    shows: false,
  },
  {
    key: "undo",
    how: toggle("Allow undo"),
    read: (page) => page.getByRole("button", { name: /Undo|Отменить/ }).count(),
    shows: 1,
  },
  {
    key: "counting",
    how: toggle("Card counter"),
    read: (page) => page.getByRole("button", { name: /Count the cards|Подсчёт карт/ }).count(),
    shows: 1,
  },
  {
    key: "leftHanded",
    how: toggle("Left-handed layout"),
    read: async (page) => ((await page.locator("[data-action]").boundingBox())?.x ?? NaN) < 40,
    shows: true,
  },
  {
    key: "avatar",
    how: pick("Avatar", "Owl"),
    read: (page) => page.locator("[data-seat='0'] img").first().getAttribute("src"),
    shows: expect.stringContaining("owl"),
  },
  {
    key: "name",
    how: (page) => page.getByRole("textbox", { name: "Name" }).fill("<i>Я"),
    read: (page) => page.locator("[data-seat='0'] bdi").textContent(),
    shows: "<i>Я",
  },
  {
    key: "language",
    how: pick("Language", "Русский"),
    read: (page) => page.locator("[data-action]").innerText(),
    shows: expect.stringContaining("Беру"),
  },
];
/** These are not seen but heard, felt or waited for, and have a test of their own. */
const UNSEEN = ["sound", "volume", "vibration", "autoMove", "remarks"];

test("every setting that shows changes the running game, and survives a reload", async ({
  page,
}) => {
  expect(new Set([...EFFECTS.map(({ key }) => key), ...UNSEEN])).toEqual(
    new Set(Object.keys(DEFAULTS)),
  );
  await openScene(page, DEFENCE, DEFAULTS);
  for (const { key, how, read, shows } of EFFECTS) {
    expect(await read(page), `before ${key}`).not.toEqual(shows);
    await change(page, how);
    await expect.poll(() => read(page), key).toEqual(shows);
  }
  const readAll = () => Promise.all(EFFECTS.map(({ read }) => read(page)));
  const [table, chosen] = [await readAll(), await stored(page)];
  await page.reload();
  await expect(page.getByTestId("hand")).toBeAttached();
  await expect.poll(readAll).toEqual(table);

  await page.getByTestId("leave").click();
  await page.getByRole("link", { name: "Настройки" }).click();
  for (const key of [...Object.keys(OPTIONS), "language", "table", "back", "avatar"]) {
    await expect(page.locator(`input[value="${chosen[key]}"]:checked`)).toHaveCount(1);
  }
  await page.getByRole("button", { name: "Назад" }).click();
  await expect(page.locator("[data-card='8C']")).toBeVisible();

  await openScene(page, { ...DEFENCE, stock: ["KS", "JH", "KD"], trump: "D" });
  await change(page, () => page.locator("input[value=four-colour]").check());
  const ink = (card: string) => styleOf(`[data-card="${card}"] svg`, "fill")(page);
  for (const card of ["10D", "KD"]) await expect.poll(() => ink(card)).toBe("rgb(20, 89, 194)");
});

test("sounds, volume, vibration and auto-move obey, and survive a reload", async ({ page }) => {
  await page.addInitScript(() => {
    const felt = { loudest: 0, buzzes: 0 };
    const ramp = AudioParam.prototype.linearRampToValueAtTime;
    AudioParam.prototype.linearRampToValueAtTime = function (value, time) {
      felt.loudest = Math.max(felt.loudest, value);
      return ramp.call(this, value, time);
    };
    navigator.vibrate = () => ++felt.buzzes > 0;
    Object.assign(window, { felt });
  });
  async function refuseACard() {
    await expect(page.getByTestId("take")).toBeVisible();
    await page.evaluate("Object.assign(felt, { loudest: 0, buzzes: 0 })");
    await handCard(page, "6C").click();
    await expect(page.getByTestId("refusal")).toBeVisible();
    return page.evaluate<{ loudest: number; buzzes: number }>("felt");
  }
  const hopeless = {
    ...DEFENCE,
    hands: [
      ["6C", "9S"],
      ["8C", "6S", "7S"],
    ],
    moves: ["attack 8C"],
  };

  await openScene(page, hopeless, { sound: true });
  await expect(handCard(page, "8C")).toBeVisible();
  await openScene(page, DEFENCE);
  const { loudest, buzzes } = await refuseACard();
  expect([loudest > 0, buzzes]).toEqual([true, 1]);

  await change(page, async () => {
    await page.getByRole("slider", { name: "Volume" }).fill("30");
    await toggle("Vibration")(page);
    await toggle("Auto-move")(page);
    await toggle("Sounds")(page);
  });
  await page.reload();
  // At this speed auto-move would take the card before the button is ready to be pressed.
  await openScene(page, hopeless);
  expect(await refuseACard()).toEqual({ loudest: 0, buzzes: 0 });
  await change(page, toggle("Sounds"));
  expect(await refuseACard()).toEqual({ loudest: expect.closeTo(loudest / 2, 4), buzzes: 0 });
  await expect(handCard(page, "8C")).toHaveCount(0);
});

test("every face keeps a large rank and its suit in the strips that show", async ({ page }) => {
  const cards = RANKS.map((rank, index) => rank + "SHCD"[index % 4]);
  await openScene(page, { rules: { deck: 52 }, hands: [cards, ["3S"]], trump: "H" });
  for (const face of ["Classic", "Large index", "Four-colour"]) {
    await change(page, pick("Faces", face));
    await page.evaluate(() => document.fonts.ready);
    const faces = page.getByTestId("hand").locator("[data-face] svg");
    await expect(faces).toHaveCount(cards.length);
    const measured = await faces.evaluateAll((all: SVGSVGElement[]) =>
      all.map((svg) => {
        /** The far corner of a mark, in pixels of a card 72 wide. */
        const corner = (mark: SVGGraphicsElement) => {
          const { x, y, width, height } = mark.getBBox();
          const toCard = svg
            .getScreenCTM()
            ?.inverse()
            .multiply(mark.getScreenCTM() ?? undefined);
          const point = new DOMPoint(x + width, y + height).matrixTransform(toCard);
          return { x: point.x * 0.72, y: point.y * 0.72 };
        };
        const rank = svg.querySelector("text") as SVGTextElement;
        const suits = [...svg.querySelectorAll<SVGPathElement>("path[transform^=translate]")].map(
          corner,
        );
        return {
          large: parseFloat(getComputedStyle(rank).fontSize) * 0.72 >= 22,
          left: corner(rank).x <= 36 && suits.some(({ x }) => x <= 24),
          top: corner(rank).y <= 40.5 && suits.some(({ y }) => y <= 40.5),
        };
      }),
    );
    expect(measured, face).toEqual(cards.map(() => ({ large: true, left: true, top: true })));
  }
});

test("the preview follows, a gift stays locked, and a reset keeps who you are", async ({
  page,
  context,
}) => {
  await openApp(page, { name: "Александрина", avatar: "owl" }, "./#/settings");
  const name = page.getByTestId("preview").getByText("Александрина");
  expect(await name.evaluate((label) => label.scrollWidth - label.clientWidth)).toBe(0);
  await page.setViewportSize({ width: 360, height: 640 });
  const otherTab = await context.newPage();
  await otherTab.goto(page.url());
  const back = (tab: Page) => tab.getByTestId("preview").locator("[data-back]");
  await expect(back(otherTab)).toHaveAttribute("data-back", "lattice");
  await pick("Back", "Tartan")(page);
  await expect(back(page)).toBeInViewport();
  await expect(back(otherTab)).toHaveAttribute("data-back", "tartan");
  await otherTab.close();

  await page.getByRole("radio", { name: "Gzhel" }).dispatchEvent("click");
  await expect(page.getByRole("status").filter({ hasText: "Gzhel comes with" })).toBeVisible();
  await expect(back(page)).toHaveAttribute("data-back", "tartan");
  await expect(page.getByRole("radio", { name: "Tartan" })).toBeChecked();
  await expectAccessible(page);

  await pick("Language", "Русский")(page);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  await page.getByRole("button", { name: "Сбросить настройки" }).click();
  await page.getByRole("dialog").getByRole("button", { name: "Сбросить" }).click();
  await expect(page.getByRole("heading", { name: "Settings" })).toBeVisible();
  expect(await stored(page)).toEqual({
    ...DEFAULTS,
    format: SETTINGS_FORMAT,
    name: "Александрина",
    avatar: "owl",
  });
});

test("the home screen's deck follows the language until one is chosen", async ({ page }) => {
  // What the release stores for a player who has changed nothing about the cards.
  await openApp(page, { language: "ru", face: "classic", indices: "latin" });
  const king = page.locator(".fan [data-deck]").last();
  const expectKing = async (deck: string, index: string) => {
    await expect(king).toHaveAttribute("data-deck", deck);
    await expect(king.locator("text").first()).toHaveText(index);
    await king.locator("img").evaluate((picture: HTMLImageElement) => picture.decode());
  };
  const choose = async (group: string, name: string) => {
    await page.evaluate(() => (location.hash = "#/settings"));
    await pick(group, name)(page);
    await page.goBack();
  };
  await expectKing("russian", "К");
  await choose("Язык", "English");
  await expectKing("poker", "K");
  await choose("Pictures", "Russian");
  await page.reload();
  await expectKing("russian", "K");
});
