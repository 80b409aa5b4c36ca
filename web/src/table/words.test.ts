import { expect, test, vi } from "vitest";
import { chooseLanguage } from "../i18n/index.ts";
import { briefRequest, callOf, doneWord, nameOf, situation } from "./words.ts";

vi.mock("../settings/settings.svelte.ts", () => ({ settings: {} }));
chooseLanguage("ru");

const frame = () => ({
  seat: 0,
  rules: { teams: false },
  players: ["Аня", "Боря", "Вера", "Гоша"].map((name) => ({ name, bot: null })),
});
const board = (changes) => ({
  counts: [6, 6, 6, 0],
  table: [["7S", "9S"]],
  attacker: 1,
  defender: 2,
  turn: 0,
  passed: [],
  out: [],
  ...changes,
});

test.each([
  ["another may yet throw in", 1, { passed: [1] }, "Пас"],
  ["the pass has been followed by the last", 1, { passed: [1, 0], turn: null }, "Пас"],
  ["it is the last pass", 0, { passed: [1, 0], turn: null }, "Бито"],
  ["nobody else may throw in", 1, { passed: [1], turn: null }, "Бито"],
  ["the defender takes", 0, { passed: [1, 0], turn: null, taking: true }, "Пас"],
])("what a seat says when %s", (_, seat, changes, word) => {
  expect(callOf(seat, board(changes), null, frame()).text).toBe(word);
});

test("the button says «Бито» only if it ends the bout", () => {
  expect(doneWord(0, board())).toBe("Пас");
  expect(doneWord(0, board({ passed: [1] }))).toBe("Бито");
  expect(doneWord(1, board(), true)).toBe("Бито");
});

test("beside the chips, a leader, a defender and a thrower each read their own line", () => {
  const boards = [board({ table: [] }), board({ defender: 0 }), board()];
  expect(boards.map(briefRequest)).toEqual(["Ваш ход", "Отбивайтесь", "Подкинете?"]);
});

test.each([
  ["deal", {}, "Раздача"],
  ["attack", { defender: 0 }, "Отбивайтесь"],
  ["done", { turn: null }, "Бито"],
  ["done", { turn: null, taking: true }, "Вера берёт"],
  ["pickup", { turn: null, defender: 0 }, "Вы берёте"],
  ["draw", { turn: null }, "Добор из колоды"],
])("the line is not left empty while %s is shown", (kind, changes, line) => {
  expect(situation(board(changes), { kind }, frame())).toBe(line);
});

test("people with no name are numbered only if there are several", () => {
  const names = (...players) => players.map((_, seat) => nameOf(seat, { players }));
  const [nobody, bot] = [
    { name: "", bot: null },
    { name: "", avatar: "olga", bot: "novice" },
  ];
  expect(names(nobody, bot)).toEqual(["Игрок", "Ольга"]);
  expect(names(nobody, bot, nobody, { name: "Аня", bot: null })).toEqual([
    "Игрок 1",
    "Ольга",
    "Игрок 3",
    "Аня",
  ]);
});
