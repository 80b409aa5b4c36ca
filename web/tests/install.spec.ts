import { readFileSync } from "node:fs";
import { expect, expectAccessible, openApp, preset } from "./support/app.ts";
import { arrive, test } from "./support/online.ts";
import {
  downloaded,
  expectGamesPlayed,
  openWithProfile,
  simulated,
  visit,
  winAGame,
} from "./support/profile.ts";

const IPHONE = "Mozilla/5.0 (iPhone; CPU iPhone OS 17_5 like Mac OS X) AppleWebKit/605.1.15";

test.describe("on an iPhone", () => {
  test.use({ userAgent: IPHONE, permissions: ["clipboard-read", "clipboard-write"] });

  test("one tap on each side takes the whole profile into the app", async ({ page, device }) => {
    await arrive(page, "Anna", "./#/online");
    await winAGame(page);
    await expect(page.getByText("seven days")).toBeHidden();
    await page.getByRole("button", { name: "Home", exact: true }).click();
    const warning = page.getByRole("dialog", { name: "Keep your games" });
    await expect(warning).toContainText("seven days");
    await expect(warning).toContainText("Add to Home Screen");
    await expectAccessible(page);
    await warning.getByRole("button", { name: "Copy my profile" }).click();
    await expect(warning.getByRole("status")).toContainText("Copied");
    const copied = await page.evaluate(() => navigator.clipboard.readText());

    const app = await device();
    await app.addInitScript(() => {
      const match = matchMedia;
      window.matchMedia = (query) => match(query.replace("standalone", "browser"));
    });
    await openApp(app);
    const arrival = app.getByRole("dialog", { name: "Played in Safari before?" });
    const paste = async (text: string) => {
      await app.evaluate((text) => navigator.clipboard.writeText(text), text);
      await arrival.getByRole("button", { name: "Paste my profile" }).click();
    };
    await paste("Milk, bread");
    await expect(arrival.getByRole("alert")).toContainText("no profile on the clipboard");
    await paste(copied);
    await expect(arrival.getByRole("status")).toContainText("Imported 1 new game");
    await arrival.getByRole("button", { name: "Close" }).click();
    await expectGamesPlayed(app, 1);
    await visit(app, "online/account");
    await expect(app.getByTestId("name")).toHaveValue("Anna");
    await expect(app.getByTestId("draw-code")).toBeVisible();

    await page.reload();
    await visit(page, "settings");
    await expect(page.getByTestId("install")).toContainText("Add to Home Screen");
  });
});

test("installing is offered at home and in Settings, and a copy on the next visit", async ({
  page,
}) => {
  const browserOffers = () =>
    page.evaluate(() => {
      const prompt = async () => (document.body.dataset.prompted = "yes");
      dispatchEvent(Object.assign(new Event("beforeinstallprompt"), { prompt }));
    });
  await openWithProfile(page, simulated(50));
  // As if the games had been played here.
  await page.evaluate(() => localStorage.removeItem("durak.offers"));
  await expect(page.getByTestId("install")).toContainText("browser’s menu");
  await browserOffers();
  await expect(page.getByTestId("install").getByRole("button", { name: "Install" })).toBeVisible();

  await visit(page, "");
  await page.getByRole("dialog").getByRole("button", { name: "Install" }).click();
  await expect(page.locator("body")).toHaveAttribute("data-prompted", "yes");

  await page.reload();
  const reminder = page.getByRole("dialog", { name: "Keep a copy of your games" });
  const file = await downloaded(page, () =>
    reminder.getByRole("button", { name: "Export" }).click(),
  );
  expect(JSON.parse(file).games).toHaveLength(50);
  expect(JSON.parse(file)).not.toHaveProperty("accounts");
  const remembered = await page.evaluate(() => JSON.parse(localStorage["durak.offers"]));
  expect(remembered).toEqual({ format: 1, made: ["install"], copied: 50 });
});

test("the manifest follows the language, and its pictures are real and not stored", async ({
  page,
  request,
}) => {
  await openApp(page);
  const devtools = await page.context().newCDPSession(page);
  for (const name of ["Durak", "Дурак"]) {
    await expect(page).toHaveTitle(name);
    const { errors, data = "" } = await devtools.send("Page.getAppManifest");
    const manifest = JSON.parse(data);
    expect([errors, manifest.name]).toEqual([[], name]);
    const forms = new Set();
    for (const { src, sizes, form_factor } of manifest.screenshots) {
      const measured = await page.evaluate(async (src) => {
        const { width, height } = await createImageBitmap(await (await fetch(src)).blob());
        return `${width}x${height}`;
      }, src);
      expect(measured).toBe(sizes);
      forms.add(form_factor);
    }
    expect(forms).toEqual(new Set(["narrow", "wide"]));
    await page.locator("header button[lang]").click();
  }
  expect(await (await request.get("sw.js")).text()).not.toContain("pictures/");
});

test("a browser that cannot run the game says why, in both languages", async ({ page }) => {
  await page.addInitScript(() => Reflect.deleteProperty(window, "WebAssembly"));
  await page.goto("./");
  await expect(page.getByRole("alert")).toContainText(/needs WebAssembly.*нужен WebAssembly/s);
  await expect(page.getByTestId("play")).toBeHidden();
});

test.describe("where the modules do not parse", () => {
  test.use({ expectedErrors: /SyntaxError/ });

  test("an old browser still gets its note", async ({ page }) => {
    await page.route("**/assets/*.js", (route) =>
      route.fulfill({ contentType: "text/javascript", body: "not a program" }),
    );
    await page.addInitScript(() => (CSS.supports = (text: string) => !text.includes(":has")));
    await page.goto("./");
    await expect(page.getByRole("alert")).toContainText(/too old.*слишком старый.*Safari\s16\.4/s);
  });
});

test("sound is started inside a tap, before there is anything to play", async ({ page }) => {
  await page.addInitScript(() => {
    window.AudioContext = class extends AudioContext {
      constructor() {
        super();
        document.body.dataset.soundOpenedBy = window.event?.type;
      }
    };
  });
  await preset(page, "settings", { sound: true });
  await page.goto("./");
  await page.getByRole("heading").click();
  await expect(page.locator("body")).toHaveAttribute("data-sound-opened-by", "mouseup");
  await expect(page.locator("html")).toHaveCSS("overscroll-behavior", "none");
});

test("About has the package's version, and the licences", async ({ page }) => {
  const project = readFileSync(new URL("../../pyproject.toml", import.meta.url), "utf8");
  await visit(page, "settings");
  await page.getByRole("link", { name: "About the game" }).click();
  const version = /^version = "(.+)"/m.exec(project)?.[1];
  await expect(page.getByTestId("version")).toHaveText(`Version ${version}`);
  await expect(page.getByTestId("server-notice")).toContainText(`Version ${version}`);
  await expectAccessible(page);
  await page.getByRole("button", { name: "Read the licences" }).click();
  for (const notice of [
    "the Durak 2.0 contributors",
    "This LICENSE AGREEMENT is between the Python Software Foundation",
    "Emscripten authors, see AUTHORS file.",
  ]) {
    await expect(page.getByRole("dialog")).toContainText(notice);
  }
});
