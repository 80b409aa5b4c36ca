import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { DEFAULT_RULES } from "../game/boundary.ts";
import { hasMessage } from "../i18n/index.ts";
import { chosen } from "../settings/chosen.ts";
import stored from "../settings/fixtures/chosen-1.json";
import { readPicture, writePicture } from "../settings/picture.svelte.ts";
import { DEFAULTS } from "../settings/schema.ts";
import { resetSettings, settings, updateSettings } from "../settings/settings.svelte.ts";
import { lastSetup, rememberSetup } from "../solo/setup.ts";
import { takeChoices, type Choices } from "./choices.ts";

vi.mock("../storage/database.ts", () => ({
  database: async () => ({ get: async () => {}, put: async () => {}, delete: async () => {} }),
}));

const NOW = 1000;
const NOTHING = { settings: [], picture: false, setup: false };
const local = new Map<string, string>();

const take = (file: Partial<Choices>) =>
  takeChoices({ settings: {}, picture: null, setup: null, chosen: {}, ...file });

const everything = (time?: number): Choices => ({
  settings: { ...DEFAULTS, table: "picture", speed: "slow" },
  picture: new Blob(["photo"]),
  setup: { rules: DEFAULT_RULES, level: "master" },
  chosen: time ? { table: time, speed: time, picture: time, setup: time } : {},
});

beforeEach(async () => {
  vi.stubGlobal("localStorage", {
    getItem: (key: string) => local.get(key),
    setItem: (key: string, value: string) => local.set(key, value),
  });
  vi.spyOn(Date, "now").mockReturnValue(NOW);
  updateSettings(DEFAULTS);
  await writePicture(null);
  local.clear();
});

afterEach(() => vi.restoreAllMocks());

test.each([
  ["undated", undefined],
  ["older", NOW - 1],
  ["from a clock that runs ahead", NOW * 9],
])("a file (%s) is taken once, and then undoes nothing", async (_, time) => {
  const file = everything(time);
  expect(await take(file)).toEqual({ settings: ["table", "speed"], picture: true, setup: true });
  expect(await take(file)).toEqual(NOTHING);

  resetSettings();
  await writePicture(null);
  rememberSetup({ rules: DEFAULT_RULES, level: "novice" });
  expect(await take(file)).toEqual(NOTHING);
  expect([settings, await readPicture(), lastSetup().level]).toEqual([DEFAULTS, null, "novice"]);
});

test("of two dated choices the later one stands, and keeps its time", async () => {
  updateSettings({ speed: "fast", sort: "rank" });
  const file = {
    settings: { speed: "normal", sort: "drawn" },
    chosen: { speed: NOW + 1, sort: NOW - 1 },
  };
  expect((await take(file)).settings).toEqual(["speed"]);
  expect(settings).toMatchObject({ speed: "normal", sort: "rank" });
  expect(chosen()).toEqual({ speed: NOW + 1, sort: NOW });
});

test("a deck chosen in format 1 comes along, and a default one does not", async () => {
  expect(await take({ settings: { face: "classic", indices: "latin" } })).toEqual(NOTHING);
  await take({ settings: { face: "large", indices: "latin" } });
  expect(settings).toMatchObject({ deck: "poker", face: "large", indices: "latin" });
});

test("a default that a file's player never chose does not shut out another file", async () => {
  await take({ settings: { ...DEFAULTS } });
  expect((await take({ settings: { speed: "slow" } })).settings).toEqual(["speed"]);
});

test("settings of an earlier format are taken as they are migrated", async () => {
  await take({ settings: { indices: "cyrillic" } });
  expect(settings).toMatchObject({ deck: "poker", indices: "cyrillic" });
});

test("what was chosen or deleted before choices were dated stays so", async () => {
  updateSettings({ speed: "fast" });
  rememberSetup({ rules: DEFAULT_RULES, level: "novice" });
  await writePicture(null);
  local.delete("durak.chosen");
  expect(await take(everything(NOW * 9))).toEqual(NOTHING);
  expect(settings).toMatchObject({ speed: "fast", table: DEFAULTS.table });
});

test("a later file removes no picture, and its invalid setting resets nothing", async () => {
  updateSettings({ speed: "fast" });
  await writePicture(new Blob(["photo"]));
  const file = { settings: { speed: "warp" }, chosen: { speed: NOW * 9, picture: NOW * 9 } };
  expect(await take(file)).toEqual(NOTHING);
  expect(await readPicture()).not.toBeNull();
});

test("times stored in format 1 are all kept", () => {
  local.set("durak.chosen", JSON.stringify(stored));
  expect(chosen()).toEqual(stored.times);
});

test("every setting has a name by which an import can report it", () => {
  updateSettings({ language: "en" });
  expect(Object.keys(DEFAULTS).filter((name) => !hasMessage(`settings.${name}`))).toEqual([]);
});
