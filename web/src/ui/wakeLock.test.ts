import { beforeEach, expect, test, vi } from "vitest";
import { stayAwake } from "./wakeLock.ts";

const taps = vi.hoisted(() => new Set<() => void>());
vi.mock("./taps.ts", () => ({
  onEveryTap: (listener: () => void) => (taps.add(listener), () => taps.delete(listener)),
}));

let inTap = false;
let held: { release: () => void; onrelease?: () => void }[] = [];

/** As in WebKit, a request outside a tap is refused. */
async function request() {
  if (!inTap) throw new DOMException("", "NotAllowedError");
  const lock: (typeof held)[number] = {
    release() {
      held = held.filter((other) => other !== lock);
      lock.onrelease?.();
    },
  };
  held.push(lock);
  return lock;
}

const settled = () => new Promise((resolve) => setTimeout(resolve));

async function tap() {
  await settled();
  inTap = true;
  for (const listener of [...taps, ...taps]) listener();
  inTap = false;
  await settled();
}

beforeEach(() => {
  vi.stubGlobal("navigator", { wakeLock: { request } });
  vi.stubGlobal("document", new EventTarget());
});

test("a lock that was refused or dropped is taken at the next tap, and only one is held", async () => {
  const stop = stayAwake();
  expect(held).toHaveLength(0);
  await tap();
  await tap();
  expect(held).toHaveLength(1);
  held[0].release();
  await tap();
  expect(held).toHaveLength(1);
  stop();
  await tap();
  expect(held).toHaveLength(0);
});
