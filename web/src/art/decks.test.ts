import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { DEFAULTS } from "../settings/schema.ts";
import { resetSettings, updateSettings } from "../settings/settings.svelte.ts";
import { RANKS, SUITS } from "./cards.ts";
import { cardPicture, currentDeck } from "./decks.ts";
import { rankLabel } from "./names.ts";

beforeEach(() => updateSettings(DEFAULTS));
afterEach(() => vi.unstubAllGlobals());

function look(language) {
  updateSettings({ language });
  return `${currentDeck()} ${["J", "Q", "K", "A"].map(rankLabel).join("")}`;
}

test.each([
  [{}, "russian ВДКТ", "poker JQKA"],
  [{ face: "four-colour", back: "birch" }, "russian ВДКТ", "poker JQKA"],
  [{ deck: "poker" }, "poker ВДКТ", "poker JQKA"],
  [{ deck: "russian" }, "russian ВДКТ", "russian JQKA"],
  [{ indices: "latin" }, "russian JQKA", "poker JQKA"],
  [{ deck: "russian", indices: "cyrillic" }, "russian ВДКТ", "russian ВДКТ"],
])("having chosen %j, the language changes only the rest", (chosen, russian, english) => {
  updateSettings(chosen);
  expect([look("ru"), look("en"), look("ru")]).toEqual([russian, english, russian]);
});

test("a Russian browser gets the Russian deck, and again after a reset", () => {
  vi.stubGlobal("navigator", { languages: ["ru-RU", "en"] });
  expect(look("auto")).toBe("russian ВДКТ");
  updateSettings({ deck: "poker", indices: "latin" });
  resetSettings();
  expect(look("auto")).toBe("russian ВДКТ");
});

test.each([
  ["poker", ["J", "Q", "K"]],
  ["russian", ["J", "Q", "K", "A"]],
])("the %s deck has a picture of its own for each of %j", (deck, pictured) => {
  const cards = (ranks) => ranks.flatMap((rank) => SUITS.map((suit) => rank + suit));
  expect(cards(RANKS).filter((card) => cardPicture(card, deck))).toEqual(cards(pictured));
  const pictures = new Set(cards(pictured).map((card) => cardPicture(card, deck)));
  expect(pictures.size).toBe(cards(pictured).length);
});
