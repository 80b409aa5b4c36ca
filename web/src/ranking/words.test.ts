import { expect, test, vi } from "vitest";
import { chooseLanguage } from "../i18n/index.ts";
import { inOwnLanguage } from "../i18n/words.ts";
import { duration, placesName, seasonDates, seasonName } from "./words.ts";

function inBoth(words: () => string): string[] {
  return ["en", "ru"].map((language) => {
    chooseLanguage(language);
    return words().replaceAll("\u00a0", " ");
  });
}

test.each([
  [-5, "1 min", "1 мин"],
  [59.5, "1 h", "1 ч"],
  [200, "3 h 20 min", "3 ч 20 мин"],
  [1440, "1 day", "1 день"],
  [22 * 1440 + 190, "22 days 3 h", "22 дня 3 ч"],
  [11 * 1440, "11 days", "11 дней"],
])("%d minutes are %s", (minutes, ...expected) => {
  expect(inBoth(() => duration(minutes * 60_000))).toEqual(expected);
});

test("places are ordinals", () => {
  expect(inBoth(() => placesName(22))).toEqual(["22nd place", "22-е место"]);
  expect(inBoth(() => placesName(4, 10))).toEqual(["Places 4–10", "Места 4–10"]);
});

test("a season that ends at midnight is shown to end on its last day", () => {
  vi.stubGlobal("navigator", { languages: [] });
  chooseLanguage("ru");
  const until = (ends: Date) => seasonDates({ id: "cup", name: null, starts: 0, ends: +ends });
  expect(until(new Date(2031, 2, 1))).toMatch(/до 28 февр.*23:59\.$/);
  expect(until(new Date(2031, 2, 1, 18))).toMatch(/до 1 мар.*18:00\.$/);
});

test("a monthly season is named by its month, and an operator's words fall back", () => {
  const month = { id: "2027-01", name: null, starts: Date.UTC(2027, 0, 1), ends: 0 };
  expect(inBoth(() => seasonName(month))).toEqual(["January 2027", "Январь 2027"]);
  expect(inBoth(() => inOwnLanguage({ ru: "Кубок" }))).toEqual(["Кубок", "Кубок"]);
  expect(inBoth(() => inOwnLanguage({ ru: "Кубок", en: "Cup" }))).toEqual(["Cup", "Кубок"]);
});
