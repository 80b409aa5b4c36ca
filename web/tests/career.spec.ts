import { expect, expectAccessible, handCard, openApp, openScene, test } from "./support/app.ts";
import { openWithProfile, visit, winAGame, withoutPython } from "./support/profile.ts";

test("a game's report, its gift, and the promotion that follows", async ({ page }) => {
  const hands = [
    ["6S", "6D"],
    ["9C", "8C", "7C"],
  ];
  await openScene(page, { hands, trump: "H", moves: ["attack 6S", "take"], bot: "casual" });
  await handCard(page, "6D").click();

  await expect(page.getByTestId("report-experience")).toHaveText(
    /Experience \+30\s*Game played \+10\s*Win \+10\s*Two epaulettes \+10\s*Career total 30/,
  );
  await expect(page.getByTestId("report-points")).toHaveText(
    /Points \+16\s*Ahead of a Casual bot \+16\s*Career total 16/,
  );
  await expect(page.getByTestId("promotion")).toContainText("Private");
  await expect(page.getByTestId("fun-fact")).toContainText("You went out on the six of diamonds");
  await expect(page.getByTestId("streak")).toHaveText("1");
  await expectAccessible(page);
  for (const viewport of [
    { width: 360, height: 640 },
    { width: 844, height: 390 },
    { width: 1280, height: 800 },
  ]) {
    await page.setViewportSize(viewport);
    await expect(page.getByTestId("fun-fact")).toBeInViewport({ ratio: 0.99 });
    await expect(page.getByTestId("review")).toBeInViewport({ ratio: 0.99 });
  }

  const achievement = page.locator("[data-achievement=both_epaulettes]");
  await expect(achievement).toContainText("Card back: Khokhloma");
  await achievement.getByRole("button", { name: "Use it" }).click();
  await expect(page.getByTestId("table").locator("[data-back=khokhloma]").first()).toBeAttached();

  await winAGame(page);
  await expect(page.getByTestId("streak")).toHaveText("2");
  await expect(page.getByTestId("promotion")).toBeHidden();
  await expect(page.locator("[data-achievement]")).toHaveCount(0);

  await visit(page, "");
  await withoutPython(page);
  await expect(page.getByTestId("profile-badge")).toContainText("Private");
  await expect(page.getByTestId("streak")).toHaveText("2");
});

test("the seal shown during a game is the one checked after it", async ({ page }) => {
  await openApp(page);
  await page.getByTestId("play").click();
  await expect(page.getByTestId("seal")).toHaveText("");
  await page.getByTestId("seal").click();
  const explained = await page.getByRole("dialog", { name: "A sealed deck" }).textContent();
  await page.getByRole("button", { name: "Close" }).click();
  await page.getByTestId("leave").click();
  await page.getByRole("button", { name: "A sealed deck" }).click();
  const shown = await page.getByTestId("commitment").getAttribute("data-commitment");
  expect(shown).toMatch(/^[0-9a-f]{64}$/);
  expect(explained?.replaceAll(" ", "")).toContain(shown);
  await page.getByRole("button", { name: "Close" }).click();
  await page.getByTestId("leave").click();
  await page.getByRole("button", { name: "Give up" }).click();
  await page.getByRole("button", { name: "Give up" }).click();

  await page.getByText("Was the deal fair?").click();
  await expect(page.getByTestId("fair-deal")).toContainText("Yes");
  await expect(page.getByTestId("fair-deal")).toContainText("The average is 1.37");
  await expect(page.getByTestId("deal-proof")).toHaveAttribute("data-commitment", `${shown}`);
  await expectAccessible(page);
});

test("the career screen shows the ladder, the next step and the achievements", async ({ page }) => {
  await visit(page, "career");
  await expect(page.getByTestId("rank")).toHaveText("Recruit");
  await expect(page.getByTestId("next-rank")).toContainText("30 more experience");

  // The file's rank is above what its six games earn, as after a change of formula.
  await openWithProfile(page);
  await visit(page, "career");
  await withoutPython(page);
  await expect(page.getByTestId("rank")).toHaveText("Sergeant");
  await expect(page.getByTestId("next-rank")).toContainText(
    "Next: Senior Sergeant 342 more experience and 112 more points",
  );
  const ladder = page.getByTestId("ladder");
  await expect(ladder.getByRole("listitem")).toHaveCount(20);
  await expect(ladder.locator("[aria-current] [data-rank]")).toHaveAttribute(
    "data-rank",
    "sergeant",
  );
  await expectAccessible(page);

  await page.getByRole("radio", { name: "Achievements" }).click();
  await expect(page.locator("[data-earned=true]")).toHaveCount(8);
  await expect(page.locator("[data-achievement=on_a_roll]")).toContainText("2 of 5");
  await expect(page.getByRole("button", { name: "Use it" })).toHaveCount(1);
  await expectAccessible(page);
});
