import itertools
import json
import math
import random
import sys

import pytest

from durak import Game
from durak.cli import main
from durak.cli.arena_games import Standing, interval
from durak.cli.round_robin import ratings

OWN_BOTS = """
class First:
    def __init__(self, seed): pass
    def choose(self, view): return view.legal_moves()[0]

class Cheat(First):
    def choose(self, view): return "done"

class Broken(First):
    def choose(self, view): return 1 / 0
"""


@pytest.fixture
def arena(capsys, tmp_path, monkeypatch):
    (tmp_path / "own_bots.py").write_text(OWN_BOTS)
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("sys.path", sys.path.copy())

    def run(line):
        return main(["arena", "--jobs", "1", *line.split()]), *capsys.readouterr()

    return run


def results(arena, line):
    status, out, err = arena(f"{line} --json")
    assert (status, err) == (0, "")
    return json.loads(out)


def scores(report):
    return [(bot["name"], bot["seats"], bot["score"]) for bot in report["bots"]]


def test_the_table_shows_scores_intervals_and_times(arena):
    status, out, _ = arena("casual random --games 20")
    assert status == 0
    for words in ("20 games: podkidnoy", "casual", "random", "95% interval", "% to ", " ms"):
        assert words in out


def test_each_deal_is_played_from_every_seat_so_equal_bots_tie(arena):
    assert scores(results(arena, "greedy greedy --games 30")) == [("greedy", 1, 0.5)] * 2
    three = results(arena, "greedy greedy greedy --games 10 --variant perevodnoy")
    assert (three["games"], three["rules"]["players"]) == (12, 3)
    assert [score for *_, score in scores(three)] == pytest.approx([three["bots"][0]["score"]] * 3)


def test_the_stronger_bot_scores_more(arena):
    greedy, chaos = results(arena, "greedy random --games 60")["bots"]
    assert greedy["score"] + chaos["score"] == pytest.approx(1)
    assert 0.5 < greedy["interval"][0] < greedy["score"] <= greedy["interval"][1]
    assert greedy["durak"] < chaos["durak"]
    assert 0 <= greedy["median_ms"] <= greedy["p99_ms"] <= greedy["longest_ms"]


def test_the_last_bot_fills_the_table_and_two_bots_make_two_teams(arena):
    crowd = results(arena, "casual random --players 5 --games 5")
    assert [seats for _, seats, _ in scores(crowd)] == [1, 4]
    teams = scores(results(arena, "casual random --teams --games 8"))
    assert [seats for _, seats, _ in teams] == [2, 2]
    assert teams[0][2] + teams[1][2] == pytest.approx(1)


def test_results_depend_on_the_seed_and_not_on_the_number_of_processes(arena):
    one, two, other = (
        scores(results(arena, f"novice own_bots:First --games 40 {flags}"))
        for flags in ("--seed 1", "--seed 1 --jobs 2", "--seed 2")
    )
    assert one == two != other


@pytest.mark.parametrize("chance", [0.5, 0.9])
def test_the_interval_holds_the_truth_about_95_times_in_100(chance):
    rng, hits = random.Random(0), 0
    for _ in range(400):
        low, high = interval([sum(rng.random() < chance for _ in "ab") / 2 for _ in range(50)])
        hits += low <= chance <= high
    assert 370 <= hits <= 398


def test_saved_games_replay_to_the_scores_that_were_shown(arena, tmp_path):
    line = "greedy own_bots:First --players 3 --variant perevodnoy --games 9"
    report = results(arena, f"{line} --save games.jsonl")
    assert scores(report) == scores(results(arena, line))
    text = (tmp_path / "games.jsonl").read_text()
    records = [json.loads(line) for line in text.splitlines()]
    assert [record["arena"]["deal"] for record in records] == [0, 0, 0, 1, 1, 1, 2, 2, 2]
    lost = 0
    for record in records:
        result = Game.from_record(record).result
        assert result.to_dict() == record["arena"]["result"]
        lost += [record["players"][seat]["name"] for seat in result.losers] == ["greedy"]
    assert lost / 9 == pytest.approx(report["bots"][0]["durak"])

    results(arena, f"{line} --save games.jsonl --jobs 2")
    assert (tmp_path / "games.jsonl").read_text() == text
    assert arena("greedy wizard --save games.jsonl")[0] != 0
    assert (tmp_path / "games.jsonl").read_text() == text


def test_replay_opens_a_line_of_the_saved_games(arena, tmp_path, capsys):
    arena("greedy random --games 4 --save games.jsonl")
    third = json.loads((tmp_path / "games.jsonl").read_text().splitlines()[2])
    assert main(["replay", "games.jsonl", "--line", "3", "--json"]) == 0
    assert json.loads(capsys.readouterr().out) == Game.from_record(third).snapshot()
    for flags, cause in (([], "choose one with --line N"), (["--line", "5"], "no line 5")):
        assert main(["replay", "games.jsonl", *flags]) != 0
        assert cause in capsys.readouterr().err


def test_a_round_robin_plays_each_pair_as_the_arena_would_and_ranks_them(arena, tmp_path):
    report = results(arena, "random greedy greedy --round-robin --games 30 --save all.jsonl")
    first, second, last = report["bots"]
    assert [first["name"], last["name"]] == ["greedy", "random"]
    assert first["rating"] == pytest.approx(second["rating"], abs=0.01)
    assert sum(bot["rating"] for bot in report["bots"]) == pytest.approx(3 * 1500)
    alone = results(arena, "random greedy --games 30")
    assert scores({"bots": report["pairs"][0]}) == scores(alone)
    assert len(report["pairs"]) * 30 == len((tmp_path / "all.jsonl").read_text().splitlines()) == 90

    status, out, _ = arena("random greedy novice --round-robin --teams --games 4")
    assert status == 0
    for words in ("4 games a pair: podkidnoy, 4 players", "rating", "against"):
        assert words in out


def standing(deals):
    return Standing("", 1, sum(deals) / len(deals), interval(deals), 0, 0, 0, 0)


def test_odds_of_ten_to_one_are_400_points_and_a_clean_sweep_is_finite():
    high, low = ratings(["a", "b"], {(0, 1): standing([1] * 10 + [0])}, games=10**9)
    assert (high.rating, low.rating) == pytest.approx((1700, 1300), abs=0.01)
    high, low = ratings(["a", "b"], {(0, 1): standing([0] * 5)}, games=10)
    assert (high.name, high.rating - low.rating) == ("b", pytest.approx(400 * math.log10(21)))


def test_a_ratings_interval_holds_the_truth_about_95_times_in_100():
    rng, truth, hits = random.Random(0), {"a": 1700, "b": 1520, "c": 1450, "d": 1330}, 0
    names = list(truth)
    for _ in range(100):
        played = {}
        for one, other in itertools.combinations(range(4), 2):
            chance = 1 / (1 + 10 ** ((truth[names[other]] - truth[names[one]]) / 400))
            deals = [sum(rng.random() < chance for _ in "ab") / 2 for _ in range(50)]
            played[one, other] = standing(deals)
        rated = ratings(names, played, games=100)
        hits += sum(row.interval[0] <= truth[row.name] <= row.interval[1] for row in rated)
    assert 370 <= hits <= 398


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("master", "from two bots"),
        ("master wizard", "no bot named 'wizard': choose from random"),
        ("random random random --players 2", "one for each seat, not 3"),
        ("random random --players 7", "need a deck of 52"),
        ("random random --games 0", "--games"),
        ("random nowhere:Bot", "cannot load nowhere:Bot: ModuleNotFoundError"),
        ("random own_bots:Missing", "has no attribute 'Missing'"),
        ("random greedy --save nowhere/games.jsonl", "games.jsonl: No such file"),
        ("random --round-robin", "at least two bots"),
        ("random greedy novice --round-robin --players 3", "needs two sides"),
        ("random own_bots:Cheat", "own_bots:Cheat failed at move"),
        ("random own_bots:Broken --jobs 2", "ZeroDivisionError"),
    ],
)
def test_bad_input_gets_one_line(arena, line, cause):
    status, out, err = arena(line)
    assert status != 0
    assert (out, err.count("\n")) == ("", 1)
    assert cause in err
