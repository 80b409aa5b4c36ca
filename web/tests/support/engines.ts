/** WebKit and Firefox as the system has them, driven by WebDriver. */

import { spawn, type ChildProcess } from "node:child_process";
import { once } from "node:events";
import { fileURLToPath } from "node:url";
import { expect } from "@playwright/test";
import { Builder, By, error, type WebDriver } from "selenium-webdriver";
import { findProgram } from "./programs.ts";
import { freePort } from "./server.ts";

/** Where scripts/system-packages puts it. */
const GECKODRIVER = new URL("../../../.tools/geckodriver/bin/geckodriver", import.meta.url);

const programs = {
  WebKitWebDriver: findProgram("WebKitWebDriver"),
  Xvfb: findProgram("Xvfb"),
  geckodriver: findProgram("geckodriver", fileURLToPath(GECKODRIVER)),
  firefox: findProgram(
    "firefox-esr",
    "firefox",
    "/Applications/Firefox.app/Contents/MacOS/firefox",
  ),
};
type Program = keyof typeof programs;
type Run = (program: Program, args: string[], env?: object) => ChildProcess;

interface Engine {
  needs: Program[];
  /** Start a WebDriver server, and give the capabilities to ask it for. */
  serve(run: Run, port: number): Promise<object>;
}

export const ENGINES: Record<string, Engine> = {
  WebKit: {
    needs: ["WebKitWebDriver", "Xvfb"],
    async serve(run, port) {
      const screen = run("Xvfb", ["-displayfd", "1", "-screen", "0", "1280x960x24"]);
      const [display] = await once(screen.stdout ?? screen, "data");
      run("WebKitWebDriver", [`--port=${port}`], {
        DISPLAY: `:${String(display).trim()}`,
        // With no graphics card, compositing only costs time.
        WEBKIT_DISABLE_COMPOSITING_MODE: "1",
      });
      return { browserName: "MiniBrowser" };
    },
  },
  Firefox: {
    needs: ["geckodriver", "firefox"],
    async serve(run, port) {
      run("geckodriver", [`--port=${port}`, `--websocket-port=${await freePort()}`]);
      const options = { binary: programs.firefox, args: ["-headless"] };
      return { browserName: "firefox", "moz:firefoxOptions": options };
    },
  },
};

export const lacking = ({ needs }: Engine) => needs.filter((name) => !programs[name]);

export async function withBrowser(engine: Engine, use: (browser: Browser) => Promise<void>) {
  const started: ChildProcess[] = [];
  const run: Run = (program, args, env) => {
    const child = spawn(programs[program] ?? program, args, {
      env: { ...process.env, ...env },
      stdio: ["ignore", "pipe", "ignore"],
    });
    child.stdout.resume();
    started.push(child);
    return child;
  };
  let driver: WebDriver | undefined;
  try {
    const port = await freePort();
    const capabilities = await engine.serve(run, port);
    const url = `http://127.0.0.1:${port}`;
    await expect(() => fetch(`${url}/status`)).toPass({ timeout: 60_000 });
    driver = await new Builder().usingServer(url).withCapabilities(capabilities).build();
    await use(new Browser(driver));
  } finally {
    await driver?.quit().catch(() => {});
    for (const child of started.reverse()) child.kill();
  }
}

/** What was there a moment ago has moved, gone or been covered. */
const MISSED = [
  error.StaleElementReferenceError,
  error.ElementClickInterceptedError,
  error.ElementNotInteractableError,
  error.NoSuchElementError,
];

export class Browser {
  constructor(readonly driver: WebDriver) {}

  async open(address: string): Promise<void> {
    await this.driver.get(address);
    await this.#collectFaults();
  }

  /** WebDriver's own refresh is a forced one in Firefox, which goes round the service worker. */
  async reload(): Promise<void> {
    await this.driver.executeScript("setTimeout(() => location.reload())");
    const isNew = 'return !window.faults && document.readyState === "complete"';
    await expect(async () => expect(await this.driver.executeScript(isNew)).toBe(true)).toPass({
      timeout: 120_000,
    });
    await this.#collectFaults();
  }

  async #collectFaults(): Promise<void> {
    await this.driver.executeScript(`
      const faults = (window.faults ??= []);
      console.error = (...parts) => faults.push(parts.join(" "));
      addEventListener("error", ({ message }) => faults.push(message));
      addEventListener("unhandledrejection", ({ reason }) => faults.push(String(reason)));
      addEventListener("securitypolicyviolation", (event) => faults.push(event.violatedDirective));
    `);
  }

  faults(): Promise<string[]> {
    return this.driver.executeScript("return window.faults");
  }

  /** The text of the first match, or null if there is none. */
  text(selector: string): Promise<string | null> {
    const script = "return document.querySelector(arguments[0])?.textContent.trim() ?? null";
    return this.driver.executeScript(script, selector);
  }

  async waitFor(selector: string): Promise<void> {
    const options = { message: selector, intervals: [100], timeout: 120_000 };
    await expect.poll(() => this.text(selector), options).not.toBeNull();
  }

  /** Tap the first of `selectors` that is there, again and again until `goal` appears. */
  async tapUntil(goal: string, ...selectors: string[]): Promise<void> {
    const first = "return arguments[0].find((selector) => document.querySelector(selector))";
    const tap = async () => {
      const selector = await this.driver.executeScript<string | null>(first, selectors);
      if (selector) await this.driver.findElement(By.css(selector)).click();
    };
    // It gives up before the test's own time is over, so that the browser is still closed.
    const deadline = Date.now() + 180_000;
    while ((await this.text(goal)) === null) {
      if (Date.now() > deadline) throw new Error(`No ${goal} in: ${await this.text("body")}`);
      await tap().catch((reason) => {
        if (!MISSED.some((kind) => reason instanceof kind)) throw reason;
      });
      await this.driver.sleep(50);
    }
  }
}
