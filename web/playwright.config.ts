import { defineConfig } from "@playwright/test";
import { findChromium } from "./tests/support/programs.ts";
import { PYTHON } from "./tests/support/server.ts";

const port = Number(process.env.DURAK_TEST_PORT ?? 8737);
// With DURAK_TEST_URL the tests use a server that is already running, such as Vite's.
const running = process.env.DURAK_TEST_URL;

export default defineConfig({
  testDir: "tests",
  // Starting Python on a busy machine is slow, and no test here measures time.
  timeout: 240_000,
  expect: { timeout: 60_000 },
  fullyParallel: true,
  workers: Number(process.env.DURAK_TEST_WORKERS ?? 2),
  forbidOnly: Boolean(process.env.CI),
  reporter: "list",
  use: {
    baseURL: running ?? `http://127.0.0.1:${port}/`,
    viewport: { width: 390, height: 844 },
    locale: "en-GB",
    actionTimeout: 60_000,
    // The tests of offline play turn this back on.
    serviceWorkers: "block",
    screenshot: "only-on-failure",
    // Each test starts Python afresh, and ends before optimising its WebAssembly would pay.
    launchOptions: { executablePath: findChromium(), args: ["--js-flags=--liftoff-only"] },
  },
  webServer: running
    ? undefined
    : {
        command: `"${PYTHON}" -m durak serve --port ${port} --data test-results/server`,
        url: `http://127.0.0.1:${port}/healthz`,
      },
});
