/** The page's line to Python. A worker that fails is replaced by the next call. */

import type { CommandError, WorkerCommands } from "../game/boundary.ts";
import { untrack } from "svelte";
import files from "virtual:python-files";
import type { Values } from "../i18n/index.ts";
import { cached } from "../storage/cache.ts";
import type { FromWorker, ToWorker } from "./messages.ts";

/** A worker that the system has killed says nothing at all. */
const LONGEST_SILENCE_MS = 45_000;
const SLOW_START_MS = 4000;

/** A command that did not succeed. `t(error.key, error.values)` says why. */
export class PythonError extends Error {
  readonly key: string;
  readonly values: Values;

  constructor(error: { key: string; values: Values; message: string }) {
    super(error.message);
    this.key = error.key;
    this.values = error.values;
  }
}

/** The fault was the worker's and not the command's, so the same command may be tried again. */
export class WorkerFailure extends PythonError {
  constructor(message: string) {
    super({ key: "app.workerFailed", values: {}, message });
  }
}

export type Command = keyof WorkerCommands;
export type Arguments<Name extends Command> = WorkerCommands[Name]["args"];
export type Reply<Name extends Command> = WorkerCommands[Name]["reply"];

interface Waiter {
  resolve: (json: string) => void;
  reject: (error: WorkerFailure) => void;
}

const STARTING = 0;

class Python {
  status = $state<"stopped" | "starting" | "ready">("stopped");
  /** How much of Python has been downloaded, from 0 to 1. */
  progress = $state(0);
  /** It has been starting for long enough to need an explanation. */
  isSlow = $state(false);

  #wasLaunched = false;
  #worker: Worker | undefined;
  #started: Promise<unknown> | undefined;
  #waiting: Partial<Record<number, Waiter>> = {};
  #lastId = STARTING;
  #watchdog: ReturnType<typeof setTimeout> | undefined;

  /** Start ahead of need, once. If that fails, the first call tries again. */
  warmUp(): void {
    if (!this.#wasLaunched) this.start().catch(() => {});
  }

  async start(): Promise<void> {
    // Starting writes state, which would throw halfway if the caller were a `$derived`.
    await (this.#started ??= untrack(() => this.#launch()));
  }

  /** Run a command of `durak.offline`. A file's bytes reach it as the argument `content`. */
  async call<Name extends Command>(
    command: Name,
    args: Arguments<Name>,
    content?: Uint8Array,
  ): Promise<Reply<Name>> {
    const request = { command, args: JSON.stringify(args), content };
    await this.start();
    const id = ++this.#lastId;
    const reply: { value: Reply<Name> } | { error: CommandError } = JSON.parse(
      await this.#ask(id, { kind: "call", id, ...request }),
    );
    if ("error" in reply) throw new PythonError(reply.error);
    return reply.value;
  }

  async #launch(): Promise<unknown> {
    this.#wasLaunched = true;
    try {
      this.#worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
    } catch (error) {
      queueMicrotask(() => this.#fail(String(error)));
    }
    this.status = "starting";
    this.progress = 0;
    this.#worker?.addEventListener("message", ({ data }) => this.#hear(data));
    this.#worker?.addEventListener("error", ({ message }) => this.#fail(message));
    const site = document.baseURI.replace(/[?#].*/, "").replace(/[^/]*$/, "");
    const timer = setTimeout(() => (this.isSlow = true), SLOW_START_MS);
    return this.#ask(STARTING, { kind: "start", site, files }).finally(() => {
      clearTimeout(timer);
      this.isSlow = false;
    });
  }

  #ask(id: number, message: ToWorker): Promise<string> {
    return new Promise((resolve, reject) => {
      this.#waiting[id] = { resolve, reject };
      this.#worker?.postMessage(message);
      this.#watch();
    });
  }

  #hear(message: FromWorker): void {
    if (message.kind === "failed") return this.#fail(message.detail);
    if (message.kind === "progress") this.progress = message.fraction;
    else if (message.kind === "reply") this.#answer(message.id, message.json);
    else {
      this.status = "ready";
      this.#answer(STARTING, "");
    }
    this.#watch();
  }

  #answer(id: number, json: string): void {
    const { [id]: waiter, ...others } = this.#waiting;
    this.#waiting = others;
    waiter?.resolve(json);
  }

  #watch(): void {
    clearTimeout(this.#watchdog);
    if (Object.keys(this.#waiting).length === 0) return;
    this.#watchdog = setTimeout(() => this.#fail("The worker does not answer"), LONGEST_SILENCE_MS);
  }

  #fail(detail: string): void {
    console.warn("Python failed:", detail);
    clearTimeout(this.#watchdog);
    this.#worker?.terminate();
    // The snapshot may be to blame, so the next start is a plain one.
    void cached.python.clear();
    this.#worker = this.#started = undefined;
    this.status = "stopped";
    for (const waiter of Object.values(this.#waiting)) waiter?.reject(new WorkerFailure(detail));
    this.#waiting = {};
  }
}

export const python = new Python();
