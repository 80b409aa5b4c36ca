import json
import random
import sys

import pytest

from durak.cli import main
from durak.cli.arena_games import interval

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
        ("random own_bots:Cheat", "own_bots:Cheat failed at move"),
        ("random own_bots:Broken --jobs 2", "ZeroDivisionError"),
    ],
)
def test_bad_input_gets_one_line(arena, line, cause):
    status, out, err = arena(line)
    assert status != 0
    assert (out, err.count("\n")) == ("", 1)
    assert cause in err
