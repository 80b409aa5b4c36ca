import { expect, expectAccessible } from "./support/app.ts";
import { arrive, seatOf, test, visit } from "./support/online.ts";

test("a rival is reported and blocked from their card, and unblocked from the profile", async ({
  page,
  puppet,
}) => {
  const rival = await puppet("Boris", { rank: "marshal" });
  await arrive(page, "Админ", `#/table/${await rival.host()}`);
  await expect.poll(async () => (await rival.table())?.phase).toBe("playing");
  expect((await rival.table())?.seats[1]?.name).toMatch(/^Guest \d+$/);

  await seatOf(page, 0).getByRole("button").click();
  await expect(page.getByTestId("reported-rank")).toContainText("Marshal, as their device reports");
  await page.getByTestId("report").click();
  await page.getByRole("radio", { name: "Cheating" }).check();
  await expectAccessible(page);
  await page.getByTestId("send-report").click();
  await expect(page.getByText("Your report has been sent.")).toBeVisible();
  await page.getByTestId("block").click();
  await expect(page.getByTestId("block")).toHaveText("Unblock");
  await expect(page.getByText("Boris")).toHaveCount(0);

  await page.keyboard.press("Escape");
  await rival.ask("resign");
  await rival.ask("leave");
  await page.getByTestId("rivals").click();
  await expect(page.getByTestId("block")).toHaveText("Unblock");

  await visit(page, "online/account");
  await expect(page.getByTestId("name-hidden")).toContainText("Strangers see you as Guest");
  await expect(page.getByTestId("blocked")).toContainText("Boris");
  await page.getByRole("button", { name: "Unblock" }).click();
  await expect(page.getByRole("button", { name: "Block", exact: true })).toBeVisible();
});
