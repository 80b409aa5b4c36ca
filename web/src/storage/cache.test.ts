import "fake-indexeddb/auto";
import { deleteDB, openDB } from "idb";
import { beforeEach, expect, test, vi } from "vitest";
import { cached } from "./cache.ts";

const BYTES = Uint8Array.from({ length: 23 }, (_, index) => index * 11);

async function tamper(change: (entry: { bytes: Uint8Array }) => unknown): Promise<void> {
  const database = await openDB("durak-cache");
  await database.put("frame", change(await database.get("frame", "value")), "value");
  database.close();
}

beforeEach(() => cached.frame.write("inputs", BYTES));

test("a value is read back only for the inputs that it was made from", async () => {
  expect(await cached.frame.read("inputs")).toEqual(BYTES);
  expect(await cached.frame.read("other inputs")).toBeUndefined();
  expect(await cached.deal.read("inputs")).toBeUndefined();
});

test("a value cut short at any length is missing", async () => {
  for (let length = 0; length < BYTES.length; length += 1) {
    await tamper((entry) => ({ ...entry, bytes: BYTES.slice(0, length) }));
    expect(await cached.frame.read("inputs")).toBeUndefined();
  }
});

test("a value with any one bit changed is missing", async () => {
  for (let bit = 0; bit < 8 * BYTES.length; bit += 1) {
    const bytes = BYTES.with(bit >> 3, BYTES[bit >> 3] ^ (1 << (bit & 7)));
    await tamper((entry) => ({ ...entry, bytes }));
    expect(await cached.frame.read("inputs")).toBeUndefined();
  }
});

test.each([null, "text", { inputs: "inputs" }, { inputs: "inputs", bytes: [1], checksum: 0 }])(
  "an entry of another shape is missing: %j",
  async (entry) => {
    await tamper(() => entry);
    expect(await cached.frame.read("inputs")).toBeUndefined();
    expect(await cached.frame.take("inputs")).toBeUndefined();
  },
);

test("a cache that is deleted while it is open fills again", async () => {
  await deleteDB("durak-cache");
  expect(await cached.frame.read("inputs")).toBeUndefined();
  await cached.frame.write("inputs", BYTES);
  expect(await cached.frame.read("inputs")).toEqual(BYTES);
});

test("a browser that stores nothing gives no error", async () => {
  vi.resetModules();
  vi.stubGlobal("indexedDB", undefined);
  const { frame } = (await import("./cache.ts")).cached;
  await frame.write("inputs", BYTES);
  expect(await frame.read("inputs")).toBeUndefined();
  vi.unstubAllGlobals();
});
