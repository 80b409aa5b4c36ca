import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { CATALOGUE } from "../../art/catalogue.ts";
import { DEFAULTS } from "../../settings/schema.ts";
import { updateSettings } from "../../settings/settings.svelte.ts";
import { keepAccount } from "../connection/memory.ts";
import { firstFace } from "./face.ts";

const stored = new Map<string, string>();
vi.stubGlobal("localStorage", {
  getItem: (key: string) => stored.get(key) ?? null,
  setItem: (key: string, value: string) => stored.set(key, value),
});

const { free } = CATALOGUE.avatar;

/** The faces offered over the whole range of the lot. */
const offered = () =>
  free.map((_, index) => {
    vi.spyOn(Math, "random").mockReturnValue((index + 0.5) / free.length);
    return firstFace();
  });

beforeEach(() => {
  updateSettings(DEFAULTS);
  stored.clear();
});
afterEach(() => vi.restoreAllMocks());

test("a newcomer may get any free face, and nothing is stored as their choice", () => {
  expect(offered()).toEqual(free);
  expect(stored.size).toBe(0);
});

test("changing another setting is no choice of a face", () => {
  updateSettings({ name: "Anna", speed: "fast" });
  expect(offered()).toEqual(free);
});

test.each(["fox", "owl", "tsar"])("one who chose the %s keeps it", (avatar) => {
  updateSettings({ avatar });
  expect(new Set(offered())).toEqual(new Set([avatar]));
});

test("a face from before choices were dated is kept", () => {
  updateSettings({ avatar: "owl" });
  stored.delete("durak.chosen");
  expect(new Set(offered())).toEqual(new Set(["owl"]));
});

test("a guest of another server keeps the default that they are known by", () => {
  keepAccount("https://club.example.org/", { token: "token", name: "Anna", collected: 0 });
  expect(new Set(offered())).toEqual(new Set(["fox"]));
});
