import { DEFAULT_RULES, RULE_CHOICES } from "../src/game/boundary.ts";
import { isPlayable } from "../src/game/rules.ts";
import { expect, openScene, test } from "./support/app.ts";
import { askWorker, watchWorkers } from "./support/python.ts";
import { runPython } from "./support/server.ts";

const BOT_GAMES = `
import json
from durak import Rules, bots
from durak.engine.shuffle import FairDeal
from durak.match import Match, Player, solo

games = []
for rules, levels in [
    (Rules("perevodnoy"), bots.LEVELS[-2:]),
    (Rules(players=len(bots.NAMES), deck=52), bots.NAMES),
]:
    deal = FairDeal("parity", rules, bytes(range(32)))
    first = save = Match.dealt(deal, [Player(bot=level) for level in levels]).record()
    while not (update := solo.advance(save))["frame"]["outcome"]:
        save = update["save"]
    games.append([first, update])
print(json.dumps(games))
`;

test("Pyodide and CPython deal and play seeded games of every bot identically", async ({
  page,
}) => {
  await watchWorkers(page);
  await openScene(page, { hands: [["6S"], ["7S"]], trump: "H" });
  for (const [first, expected] of JSON.parse(runPython("-c", BOT_GAMES))) {
    expect((await askWorker(page, "fairness.check_deal", { record: first })).value).toBe("fair");
    let update = { save: first, frame: { outcome: null } };
    while (!update.frame.outcome) {
      update = (await askWorker(page, "solo.advance", { save: update.save })).value;
    }
    expect(update).toEqual(expected);
  }
});

const ACCEPTED = `
import json, sys
from durak import Rules, RulesError

def accepted(options):
    try:
        return bool(Rules(**options))
    except RulesError:
        return False

print(json.dumps([dict(Rules.defaults()), [accepted(options) for options in json.loads(sys.argv[1])]]))
`;

test("the page offers exactly the rules that the engine accepts", () => {
  const options = {
    ...RULE_CHOICES,
    players: [1, ...RULE_CHOICES.players, 8],
    teams: [false, true],
  };
  const all = Object.entries(options).reduce<object[]>(
    (sets, [name, values]) => sets.flatMap((set) => values.map((v) => ({ ...set, [name]: v }))),
    [{}],
  );
  expect([DEFAULT_RULES, all.map((set) => isPlayable({ ...DEFAULT_RULES, ...set }))]).toEqual(
    JSON.parse(runPython("-c", ACCEPTED, JSON.stringify(all))),
  );
});
