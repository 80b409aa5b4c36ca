import { expect, expectAccessible, openApp } from "./support/app.ts";
import { arrive, NO_ANSWER, test, visit } from "./support/online.ts";
import { hostFiles, runPython, startServer } from "./support/server.ts";

test("a recovery code moves a guest and their games to another device", async ({
  page: old,
  device,
  puppet,
}) => {
  const rival = await puppet("Boris");
  await arrive(old, "Anna", `./#/table/${await rival.host()}`, { avatar: "owl" });
  await expect(old.getByTestId("hand")).toBeVisible();
  await rival.ask("resign");
  await visit(old, "online/account");
  const name = "Anya \u{1fa77}" + "👩\u200d👩\u200d👧\u200d👦".repeat(2);
  await old.getByTestId("name").fill(name);
  await old.keyboard.press("Enter");
  await expect(old.getByText("Your new name is saved")).toBeVisible();
  await old.getByTestId("draw-code").click();
  const code = await old.getByLabel("Your recovery code").inputValue();
  await expectAccessible(old);

  const fresh = await device();
  await openApp(fresh, {}, "./#/online");
  await fresh.getByRole("button", { name: "I have a recovery code" }).click();
  await fresh.getByTestId("recovery").fill("AAAA-AAAA-AAAA-AAAA");
  await fresh.keyboard.press("Enter");
  await expect(fresh.getByText("No profile has this code")).toBeVisible();
  await fresh.getByTestId("recovery").fill(code.toLowerCase());
  await fresh.keyboard.press("Enter");
  await expect(fresh.getByTestId("account")).toContainText(name);
  await expect(fresh.getByTestId("account").locator("[data-avatar=owl]")).toBeVisible();
  await expect(fresh.getByText("A finished online game has been added")).toBeVisible();
  await expect(old.getByText("Your profile has moved to another device")).toBeVisible();
});

test("an exported site asks no server until it is given one, and keeps tokens apart", async ({
  page,
  server,
}, info) => {
  const folder = info.outputPath("site");
  runPython("-m", "durak", "export-site", folder);
  const site = await hostFiles(folder);
  const allowed = ["--allow-origin", new URL(site.url).origin];
  const other = await startServer(info.outputPath("other"), undefined, allowed);
  const asked: string[] = [];
  const greetings: Record<string, string[]> = {};
  page.on("request", (request) => asked.push(request.url()));
  page.on("websocket", (socket) =>
    socket.on("framesent", ({ payload }) => {
      const { token } = JSON.parse(String(payload));
      if (token) (greetings[new URL(socket.url()).port] ??= []).push(token);
    }),
  );
  try {
    await openApp(page, {}, site.url);
    await expect(page.getByTestId("online")).toContainText("No server in reach");
    await page.getByTestId("online").click();
    await expect(page.getByTestId("no-server")).toContainText("This site has no game server");
    await expectAccessible(page);
    expect(asked.filter((url) => !url.startsWith(site.url) || url.includes("/api/"))).toEqual([]);

    await server.kill();
    await server.start(allowed);
    runPython("-m", "durak", "export-site", folder, "--server", server.url);
    await page.reload();
    await arrive(page, "Anna", `${site.url}#/online/new`);
    await page.getByTestId("submit-table").click();
    await expect(page.getByLabel("Link to the table")).toHaveValue(RegExp(`^${site.url}#/table/`));

    await visit(page, "online");
    await page.getByTestId("choose-server").click();
    await page.getByTestId("server").fill("javascript:alert(1)");
    await page.keyboard.press("Enter");
    await expect(page.getByText("not a server’s address")).toBeVisible();
    await page.getByTestId("server").fill(other.url);
    await page.keyboard.press("Enter");
    await page.getByRole("button", { name: "Continue" }).click();
    await page.getByTestId("new-table").click();
    await page.getByTestId("submit-table").click();
    await expect(page.getByLabel("Link to the table")).toHaveValue(RegExp(`^${other.url}#/table/`));

    await visit(page, "online");
    await page.getByTestId("choose-server").click();
    await page.getByRole("button", { name: "Use this site’s server" }).click();
    await expect(page.getByTestId("return")).toBeVisible();
    const tokens = Object.values(greetings).map((sent) => [...new Set(sent)]);
    expect(tokens.map(({ length }) => length)).toEqual([1, 1]);
    expect(tokens[0]).not.toEqual(tokens[1]);
  } finally {
    site.stop();
    await other.stop();
  }
});

test.describe(() => {
  test.use({ expectedErrors: NO_ANSWER });

  test("with no server in reach the button says so, and online play opens when it is back", async ({
    page,
    context,
  }) => {
    await page.route("**/api/v1/info", (route) => route.abort());
    await openApp(page);
    await expect(page.getByTestId("online")).toContainText("No server in reach");
    await page.getByTestId("online").click();
    await page.getByRole("link", { name: "Play against bots" }).click();
    await expect(page.getByTestId("hand")).toBeVisible();
    await page.goBack();
    await expect(page.getByTestId("no-server")).toContainText("No server in reach");
    await page.unrouteAll();
    await expect(page.getByTestId("name")).toBeVisible();

    await page.goBack();
    await expect(page.getByTestId("online")).toHaveText("Play online");
    await context.setOffline(true);
    await expect(page.getByTestId("online")).toContainText("No network");
  });
});
