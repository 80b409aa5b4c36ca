import { expect, test } from "vitest";
import format1 from "./fixtures/format-1.json";
import format2 from "./fixtures/format-2.json";
import { DEFAULTS, readSettings, SETTINGS_FORMAT } from "./schema.ts";

test("settings stored in format 1 are all kept", () => {
  const { format, ...stored } = format1;
  expect(format).toBe(1);
  expect(readSettings(format1)).toMatchObject(stored);
  for (const [key, value] of Object.entries(stored)) expect(DEFAULTS[key]).not.toBe(value);
});

test("settings stored in format 2 are all kept", () => {
  const { format, ...stored } = format2;
  expect(format).toBe(SETTINGS_FORMAT);
  expect(readSettings(format2)).toMatchObject(stored);
  for (const [key, value] of Object.entries(stored)) expect(DEFAULTS[key]).not.toBe(value);
});

test.each([
  ["classic", "latin", { deck: "auto", indices: "auto" }],
  ["holographic", "runic", { deck: "auto", indices: "auto" }],
  ["classic", "cyrillic", { deck: "poker", indices: "cyrillic" }],
  ["large", "latin", { deck: "poker", indices: "latin" }],
  ["four-colour", "latin", { deck: "poker", indices: "latin" }],
  ["four-colour", "cyrillic", { deck: "poker", indices: "cyrillic" }],
])("format 1 with %s faces and %s indices gives %j", (face, indices, look) => {
  const read = readSettings({ ...format1, face, indices });
  expect(read).toMatchObject({ ...look, back: format1.back });
  expect(readSettings(read)).toEqual(read);
  // A profile file holds the same settings without their number.
  expect(readSettings({ ...format1, face, indices, format: undefined })).toEqual(read);
});

test.each([
  { deck: "auto", indices: "latin", face: "classic" },
  { deck: "auto", indices: "auto", face: "large" },
])("format 2 with %j is not taken for format 1", (look) => {
  expect(readSettings({ ...format2, ...look })).toMatchObject(look);
});

test.each([null, undefined, 7, "text", []])("%j gives the defaults", (stored) => {
  expect(readSettings(stored)).toEqual(DEFAULTS);
});

test.each([
  ["face", "holographic"],
  ["sound", "yes"],
  ["volume", 40],
  ["volume", -1],
  ["volume", NaN],
  ["tableColour", "url(elsewhere)"],
  ["name", "x".repeat(25)],
  ["avatar", null],
])("a bad %s (%j) falls back alone", (key, value) => {
  expect(readSettings({ ...format1, [key]: value })).toEqual({
    ...readSettings(format1),
    [key]: DEFAULTS[key],
  });
});
