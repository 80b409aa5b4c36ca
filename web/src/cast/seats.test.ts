import { expect, test } from "vitest";
import { chooseLanguage } from "../i18n/index.ts";
import { describeSeats, fitSeats, seated } from "./seats.ts";

test("stored seats are fitted to the table, without strangers or doubles", () => {
  expect(fitSeats(["nina", "fox", "nina", "vera"], 5)).toEqual(["nina", null, null, "vera", null]);
  expect(fitSeats(["nina", "vera"], 1)).toEqual(["nina"]);
  expect(fitSeats("nina", 1)).toEqual([null]);
});

test("a character who is seated again changes places", () => {
  expect(seated(["nina", "vera", null], 1, "nina")).toEqual(["vera", "nina", null]);
  expect(seated(["nina", "vera", null], 0, null)).toEqual([null, "vera", null]);
});

test("the level is named only while it fills a seat", () => {
  chooseLanguage("en");
  expect(describeSeats({ level: "casual" })).toBe("Casual");
  expect(describeSeats({ level: "casual", seats: ["vera", null] })).toBe("Vera, Casual");
  expect(describeSeats({ level: "casual", seats: ["vera", "ivan"] })).toBe("Vera, Ivan");
});
