/** WebKit and Firefox as the system has them, driven by WebDriver. */

import { spawn, type ChildProcess } from "node:child_process";
import { once } from "node:events";
import { setTimeout } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { expect } from "@playwright/test";
import { Builder, By, error, type WebDriver } from "selenium-webdriver";
import { test as base } from "./online.ts";
import { findProgram } from "./programs.ts";
import { freePort } from "./server.ts";

/** Where scripts/system-packages puts it. */
const GECKODRIVER = new URL("../../../.tools/geckodriver/bin/geckodriver", import.meta.url);

/** On a busy machine Python may take minutes to start, and no test here measures time. */
const PATIENCE_MS = 360_000;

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
        // As in Chromium, the test ends before optimising its WebAssembly would pay.
        JSC_useOMGJIT: "false",
      });
      return { browserName: "MiniBrowser" };
    },
  },
  Firefox: {
    needs: ["geckodriver", "firefox"],
    async serve(run, port) {
      run("geckodriver", [`--port=${port}`, `--websocket-port=${await freePort()}`]);
      const prefs = { "javascript.options.wasm_optimizingjit": false };
      const options = { binary: programs.firefox, args: ["-headless"], prefs };
      return { browserName: "firefox", "moz:firefoxOptions": options };
    },
  },
};

export const lacking = ({ needs }: Engine) => needs.filter((name) => !programs[name]);

/** `launch` opens an engine's browser. It is closed after the test, even one that ran out of time. */
export const test = base.extend<{ launch: (engine: Engine) => Promise<Browser> }>({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from it.
  launch: async ({}, use) => {
    const started: ChildProcess[] = [];
    const drivers: WebDriver[] = [];
    const run: Run = (program, args, env) => {
      const child = spawn(programs[program] ?? program, args, {
        env: { ...process.env, ...env },
        stdio: ["ignore", "pipe", "ignore"],
      });
      child.stdout.resume();
      started.push(child);
      return child;
    };
    await use(async (engine) => {
      const port = await freePort();
      const capabilities = await engine.serve(run, port);
      const url = `http://127.0.0.1:${port}`;
      await expect(() => fetch(`${url}/status`)).toPass({ timeout: 60_000 });
      const driver = await new Builder()
        .usingServer(url)
        // `Browser` waits for pages itself, in the same way in both engines.
        .withCapabilities({ ...capabilities, pageLoadStrategy: "none" })
        .build();
      drivers.push(driver);
      return new Browser(driver);
    });
    const closed = Promise.allSettled(drivers.map((driver) => driver.quit()));
    await Promise.race([closed, setTimeout(20_000, null, { ref: false })]);
    for (const child of started.reverse()) child.kill();
  },
});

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
    await this.#arrive(address);
  }

  /** WebDriver's own refresh is a forced one in Firefox, which goes round the service worker. */
  async reload(): Promise<void> {
    const address = await this.driver.getCurrentUrl();
    await this.driver.executeScript("setTimeout(() => location.reload(), 100)");
    await this.#arrive(address);
  }

  /** Wait for a new page, and collect its errors from then on. */
  async #arrive(address: string): Promise<void> {
    const loaded = 'return !window.faults && document.readyState === "complete" && location.href';
    await expect(async () => expect(await this.driver.executeScript(loaded)).toBe(address)).toPass({
      intervals: [200],
      timeout: PATIENCE_MS,
    });
    await this.driver.executeScript(`
      const faults = (window.faults ??= []);
      console.warn = (...parts) => (window.warnings ??= []).push(parts.join(" "));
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
    const options = { message: selector, intervals: [100], timeout: PATIENCE_MS };
    await expect.poll(() => this.text(selector), options).not.toBeNull();
  }

  /** Tap the first of `selectors` that is there, again and again until `goal` appears. */
  async tapUntil(goal: string, ...selectors: string[]): Promise<void> {
    const first = "return arguments[0].find((selector) => document.querySelector(selector))";
    const tap = async () => {
      const selector = await this.driver.executeScript<string | null>(first, selectors);
      if (selector) await this.driver.findElement(By.css(selector)).click();
    };
    const deadline = Date.now() + PATIENCE_MS;
    while ((await this.text(goal)) === null) {
      if (Date.now() > deadline) {
        const warnings = await this.driver.executeScript("return window.warnings");
        throw new Error(`No ${goal} in: ${await this.text("main")}\nWarnings: ${warnings}`);
      }
      await tap().catch((reason) => {
        if (!MISSED.some((kind) => reason instanceof kind)) throw reason;
      });
      await this.driver.sleep(50);
    }
  }
}
