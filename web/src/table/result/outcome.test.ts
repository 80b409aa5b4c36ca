import { expect, test, vi } from "vitest";
import { chooseLanguage } from "../../i18n/index.ts";
import { describeOutcome, resultsOf, teamsOf } from "./outcome.ts";

vi.mock("../../settings/settings.svelte.ts", () => ({ settings: {} }));

const players = ["Ann", "Bo", "Cy", "Di"].map((name) => ({ name }));

function ended(teams, results, more) {
  const outcome = { losers: [], resigned: [], epaulettes: [], places: [[0], [1], [2, 3]] };
  return { teams, outcome: { ...outcome, draw: null, results: results.split(" "), ...more } };
}

const GAMES = {
  durak: ended(false, "won won won lost", { losers: [3] }),
  epaulette: ended(false, "won won won lost", { losers: [3], epaulettes: ["6S"] }),
  resigned: ended(false, "won won won lost", { losers: [3], resigned: [3] }),
  draw: ended(false, "won won drawn drawn", { draw: "no_cards" }),
  teams: ended(true, "won lost won lost", { losers: [1, 3] }),
  teamsDraw: ended(true, "drawn drawn drawn drawn", { draw: "endless" }),
  gaveUpToBots: ended(true, "lost won lost won", { losers: [0], resigned: [0] }),
  partnerWonAlone: ended(true, "lost lost won lost", { losers: [0, 1, 3], resigned: [0] }),
  partnerDrewAlone: ended(true, "lost won drawn won", { losers: [0], resigned: [0] }),
};

const seen = (game, seat = null) => [
  { seat, players, rules: { teams: GAMES[game].teams } },
  GAMES[game].outcome,
];

test.each([
  ["en", "durak", 0, "win | You win! | Di is the durak"],
  ["en", "durak", null, "null | Di is the durak"],
  ["en", "resigned", 3, "lose | You are the durak | You resigned"],
  ["en", "draw", 2, "null | A draw | The last cards ran out together"],
  [
    "en",
    "draw",
    0,
    "win | You win! | The others drew: nobody is the durak | The last cards ran out together",
  ],
  ["en", "teams", 3, "lose | Your team loses"],
  ["en", "teamsDraw", 0, "null | A draw | Fifty bouts in a row were taken"],
  ["en", "gaveUpToBots", 0, "lose | Your team loses | You resigned"],
  ["en", "partnerWonAlone", 0, "lose | You resigned | Bo and Di are the duraks"],
  ["en", "partnerWonAlone", 2, "win | Your team wins! | Bo and Di are the duraks | Ann resigned"],
  ["en", "partnerDrewAlone", 2, "null | A draw | Ann resigned"],
  ["en", "partnerDrewAlone", null, "null | Ann resigned"],
  ["ru", "teams", 0, "win | Ваша команда победила! | Bo и Di в дураках"],
  ["ru", "epaulette", 3, "lose | Вы в дураках | С погоном на плече"],
])("in %s, %s reads right for seat %s", (language, game, seat, expected) => {
  chooseLanguage(language);
  const { fate, headline, details } = describeOutcome(...seen(game, seat));
  expect([String(fate), headline, ...details].join(" | ")).toBe(expected);
});

test.each([
  ["teams", "won 0,2; lost 1,3", [1, 3]],
  ["teamsDraw", "drawn 0,2; drawn 1,3", []],
  ["gaveUpToBots", "won 1,3; lost 0,2", [0, 2]],
  ["partnerWonAlone", "won 0,2; lost 1,3", [1, 3]],
])("after %s partners stand together", (game, expected, duraks) => {
  const teams = teamsOf(...seen(game)).map(({ result, seats }) => `${result} ${seats}`);
  expect(teams.join("; ")).toBe(expected);
  expect(describeOutcome(...seen(game)).duraks).toEqual(duraks);
});

test.each(["durak", "resigned", "draw", "teams", "teamsDraw", "partnerWonAlone"])(
  "a server of release 1 sends no results, and %s reads the same",
  (game) => {
    const [frame, { results, ...released }] = seen(game);
    expect(resultsOf(frame, released)).toEqual(results);
  },
);
