import { expect, test } from "vitest";
import { chooseLanguage } from "../i18n/index.ts";
import { freeFace, objectionTo, placesFor, playersOf } from "./seats.ts";

chooseLanguage("en");

const person = (name: string, avatar = "fox") => ({ name, avatar, bot: null });
const BOT = { name: "", avatar: "olga", bot: "master" };

test("the last table sits down again, and every other seat has a face and a name of its own", () => {
  const places = placesFor([person("Аня", "owl"), BOT]);
  expect(playersOf(places.slice(0, 3))).toEqual([
    person("Аня", "owl"),
    BOT,
    person("Player 3", "bear"),
  ]);
  expect(new Set(places.map(({ avatar }) => avatar)).size).toBe(7);
  expect(places.map(({ avatar }) => avatar)).not.toContain(freeFace(places, "owl"));
});

test("a table needs two people, and no two of one name", () => {
  expect(objectionTo([person("Аня"), BOT, person("Боря")])).toBeNull();
  expect(objectionTo([person("Аня"), BOT])).toContain("at least two people");
  expect(objectionTo(playersOf([person("Аня"), person(" аня ")]))).toContain("called аня");
});
