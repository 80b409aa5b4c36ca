import { beforeEach, expect, test, vi } from "vitest";

const values = new Map<string, unknown>();
const local = new Map<string, string>();
let isClosing = false;

vi.mock("../storage/database.ts", () => ({
  database: async () => ({
    get: async (_: string, key: string) => values.get(key),
    put: async (_: string, value: unknown, key: string) => values.set(key, value),
    delete: (_: string, key: string) => (isClosing ? new Promise(() => {}) : values.delete(key)),
  }),
}));

async function reloaded() {
  isClosing = false;
  vi.resetModules();
  return import("./picture.svelte.ts");
}

beforeEach(async () => {
  vi.stubGlobal("localStorage", {
    getItem: (key: string) => local.get(key),
    setItem: (key: string, value: string) => local.set(key, value),
  });
  const { writePicture } = await reloaded();
  await writePicture(new Blob(["old"]));
  isClosing = true;
  void writePicture(null);
  await new Promise((resolve) => setTimeout(resolve));
});

test("a removal that a reload cuts short is finished afterwards", async () => {
  expect(values.size).toBe(1);
  expect(await (await reloaded()).readPicture()).toBeNull();
  expect(values.size).toBe(0);
});

test("such a removal does not take the next picture with it", async () => {
  await (await reloaded()).writePicture(new Blob(["new"]));
  expect(await (await (await reloaded()).readPicture())?.text()).toBe("new");
});
