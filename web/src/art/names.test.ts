import { expect, onTestFinished, test } from "vitest";
import { chooseLanguage } from "../i18n/index.ts";
import { playerName } from "./names.ts";

chooseLanguage("en");

const person = (name: string) => playerName({ name, avatar: "olga", bot: null });

test.each(["Master", "master!", "Новичок", "① Мастер", "Olga (bot)", "Бот Вася"])(
  "a person called %s is marked as one",
  (name) => expect(person(name)).toBe(`${name} (person)`),
);

test.each(["Olga", "Botvinnik", "Master of trumps"])("%s is left alone", (name) =>
  expect(person(name)).toBe(name),
);

test("the server's name for a guest is in the player's language", () => {
  onTestFinished(() => chooseLanguage("en"));
  chooseLanguage("ru");
  expect(["Guest 4821", "Guest star"].map(person)).toEqual(["Гость 4821", "Guest star"]);
});
