/** Back closes the topmost thing. The review's and the waiting room's are in their own tests. */

import { expect, openApp, openScene, test } from "./support/app.ts";
import { visit } from "./support/profile.ts";
import { SEVENS } from "./support/table.ts";

test("Back closes a dialog, and a dialog closed otherwise leaves no step behind", async ({
  page,
}) => {
  const [menu, hand, home] = [
    page.getByRole("dialog"),
    page.getByTestId("hand"),
    page.getByTestId("play"),
  ];
  const layers = () => expect.poll(() => page.evaluate(() => history.state.layers));
  await openScene(page, SEVENS);
  await page.getByTestId("leave").click();
  await page.getByRole("button", { name: "Give up" }).click();
  await page.goBack();
  await expect(menu).toBeHidden();
  await expect(hand).toBeVisible();

  await test.step("by its button, by Forward, by a link or by a reload", async () => {
    await page.getByTestId("leave").click();
    await page.getByRole("button", { name: "Close" }).click();
    await layers().toBe(0);
    await page.goForward();
    await layers().toBe(0);
    await page.getByTestId("leave").click();
    await page.getByRole("link", { name: "Rules" }).click();
    await expect(page.getByRole("heading", { level: 1 })).toBeVisible();
    await page.goBack();
    await page.getByTestId("leave").click();
    await page.reload();
    await expect(hand).toBeVisible();
    await layers().toBe(0);
    await page.goBack();
    await expect(home).toBeVisible();
  });

  await test.step("nor does a game that a new one replaced", async () => {
    await page.goForward();
    await page.getByTestId("leave").click();
    await page.getByRole("link", { name: "New game" }).click();
    await page.getByTestId("deal").click();
    await page.getByRole("button", { name: "Give up and deal" }).click();
    await expect(hand).toBeVisible();
    await page.goBack();
    await expect(home).toBeVisible();
  });

  await test.step("and two steps at once leave the screen", async () => {
    await home.click();
    await page.getByTestId("leave").click();
    await page.evaluate(() => history.go(-2));
    await expect(home).toBeVisible();
    await expect(menu).toBeHidden();
  });
});

test("Back finds a list where it was left, and a new visit starts at its top", async ({ page }) => {
  const scrolled = () => page.evaluate(() => scrollY);
  const lesson = page.locator("a[href^='#/lesson/']").last();
  await page.setViewportSize({ width: 360, height: 640 });
  await openApp(page);
  await page.locator("a[href='#/learn']").click();
  await lesson.scrollIntoViewIfNeeded();
  await lesson.click();
  await page.getByTestId("leave").click();
  await expect(lesson).toBeInViewport();

  await page.goBack();
  await page.locator("a[href='#/learn']").click();
  await expect(lesson).toBeAttached();
  expect(await scrolled()).toBe(0);
});

test("Back finds the tab that was open, and a new visit starts at the first", async ({ page }) => {
  const tab = page.getByRole("radio", { name: "Achievements" });
  await visit(page, "career");
  await tab.check();
  await visit(page, "settings");
  await expect(tab).toHaveCount(0);
  await page.goBack();
  await expect(tab).toBeChecked();

  await visit(page, "settings");
  await expect(tab).toHaveCount(0);
  await visit(page, "career");
  await expect(tab).not.toBeChecked();
});
