import { expect, test } from "vitest";
import { hasMessage } from "../i18n/index.ts";
import { ACHIEVEMENTS, RANKS as CAREER_RANKS } from "../game/boundary.ts";
import { updateSettings } from "../settings/settings.svelte.ts";
import { RANKS } from "./cards.ts";
import { CATALOGUE, designKey } from "./catalogue.ts";
import { BOARDS } from "./insignia.ts";
import { cardName, playerName, rankLabel } from "./names.ts";
import { AVATAR_PICTURES, BACK_PICTURES, TABLE_PICTURES } from "./pictures.ts";
import { pips } from "./pips.ts";
import { luminance, SURFACES, toned } from "./tables.ts";

const DRAWN = {
  back: (id) => BACK_PICTURES.has(id),
  avatar: (id) => AVATAR_PICTURES.has(id),
  table: (id) => TABLE_PICTURES.has(SURFACES.get(id)?.picture),
};

test.each(Object.keys(CATALOGUE))(
  "every %s is drawn and named, and every gift is given",
  (kind) => {
    updateSettings({ language: "en" });
    const { free, gifts } = CATALOGUE[kind];
    const wanting = [...free, ...gifts].filter(
      (id) => !DRAWN[kind](id) || !hasMessage(designKey(kind, id)),
    );
    expect(wanting).toEqual([]);
    const given = ACHIEVEMENTS.filter(({ gift }) => gift?.[0] === kind).map(({ gift }) => gift[1]);
    expect(given.toSorted()).toEqual(gifts.toSorted());
  },
);

test("every rank of the career has a shoulder board unlike the others", () => {
  const boards = CAREER_RANKS.map(({ id }) => JSON.stringify(BOARDS.get(id)));
  expect(new Set(boards.filter(Boolean)).size).toBe(CAREER_RANKS.length);
});

test("a number card has as many pips as it says", () => {
  for (const rank of RANKS.filter(Number)) expect(pips(rank)).toHaveLength(Number(rank));
});

test("cards and players are named in the player's language", () => {
  const names = () => [
    cardName("7C"),
    rankLabel("Q"),
    playerName({ name: " Kim ", avatar: "fox", bot: null }),
    playerName({ name: "", avatar: "fox", bot: null }),
    playerName({ name: "", avatar: "olga", bot: "novice" }),
    playerName({ name: "", avatar: "unheard-of", bot: "novice" }),
  ];
  updateSettings({ language: "en", indices: "latin" });
  expect(names()).toEqual(["seven of clubs", "Q", "Kim", "Player", "Olga", "Bot"]);
  updateSettings({ language: "ru", indices: "cyrillic" });
  expect(names()).toEqual(["семёрка треф", "Д", "Kim", "Игрок", "Ольга", "Бот"]);
});

test("any colour is toned until words stand out on it, and a dark one is left alone", () => {
  const levels = ["00", "55", "aa", "ff"];
  const colours = levels.flatMap((r) => levels.flatMap((g) => levels.map((b) => `#${r}${g}${b}`)));
  for (const colour of colours) {
    expect((luminance("#f7f1e3") + 0.05) / (luminance(toned(colour)) + 0.05)).toBeGreaterThan(4.5);
  }
  expect(toned("#402030")).toBe("#402030");
});
