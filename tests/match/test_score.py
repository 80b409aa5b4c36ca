"""The running score, and the end of a match."""

import json
from pathlib import Path

import pytest

from durak import Game, Rules
from durak.engine.document import DocumentError
from durak.match import Goal, Match, Player, Score
from durak.match.score import MOST_GAMES, read_goal
from durak.profile.entry import HistoryEntry
from durak.profile.file import read_profile
from durak.profile.played import Played
from tests.match.test_results import EVEN_SEATS_WIN, OUT_BEFORE_A_DRAW, TEAMS_DRAW, UNDECIDED
from tests.match.test_solo import ask, call, step

FIXTURES = Path(__file__).parents[1] / "fixtures"
TWO_SIXES = (Rules(), [["6S", "6C"], ["7D", "8D"]], ["attack 6S 6C", "take"])


def played(rules, hands, moves, resigning=(), score=None):
    game = Game.from_position(rules, hands, trump="H")
    match = Match("game", game, [Player()] * rules.players, score=score)
    for seat in resigning:
        match.resign(seat)
    for move in moves:
        match.play(match.turn, move)
    return match


@pytest.mark.parametrize(
    ("game", "resigning", "marks"),
    [
        (TWO_SIXES, [], "-2"),
        (OUT_BEFORE_A_DRAW, [], "-=="),
        (OUT_BEFORE_A_DRAW, [0], "0--"),
        (EVEN_SEATS_WIN, [], "-0-0"),
        (EVEN_SEATS_WIN, [0], "00-0"),
        (TEAMS_DRAW, [], "===="),
        (UNDECIDED, [1, 3], "-0-0"),
    ],
)
def test_a_game_marks_each_seat(game, resigning, marks):
    assert played(*game, resigning).score.marks == tuple(marks)


@pytest.mark.parametrize(
    ("marks", "places", "best", "worst"),
    [
        (("-0-", "0-0", "---"), [2, 3, 1], [2], [1]),
        (("-2", "0-", "--"), [3, 2, 1], [2], [0]),
        (("2--", "-00"), [1, 2], [0], [1]),
        (("-1", "1-", "--"), [2, 2, 1], [2], [0, 1]),
        (("-0=", "0-="), [1, 1], [], []),
    ],
)
def test_fewest_losses_come_first_and_epaulettes_break_a_tie(marks, places, best, worst):
    score = Score("first", marks).to_dict()
    assert [tally["place"] for tally in score["tallies"]] == places
    assert (score["best"], score["worst"]) == (best, worst)


@pytest.mark.parametrize(
    ("goal", "marks", "over"),
    [
        (None, ("000", "---"), False),
        (Goal("games", 3), ("0=", "-="), False),
        (Goal("games", 3), ("0==", "-=="), True),
        (Goal("losses", 2), ("2=-", "-=0"), False),
        (Goal("losses", 2), ("2=-0", "-=0-"), True),
    ],
)
def test_a_match_ends_at_its_goal(goal, marks, over):
    assert Score("first", marks, goal).over is over


def test_a_record_has_the_score_before_its_game_and_the_last_frame_the_score_after():
    match = played(*TWO_SIXES, score=Score("first", ("0", "-"), Goal("games", 2)))
    record = json.loads(json.dumps(match.record()))
    goal = {"kind": "games", "count": 2}
    assert record["score"] == {"id": "first", "goal": goal, "marks": ["0", "-"]}
    scores = [replayed.frame(None)["score"] for replayed, _ in Match.replay(record)]
    assert [(score["games"], score["over"]) for score in scores] == [(1, False)] * 2 + [(2, True)]
    assert scores[-1]["tallies"] == [
        {"losses": 1, "epaulettes": 0, "place": 1},
        {"losses": 1, "epaulettes": 2, "place": 2},
    ]


def test_a_single_game_shows_and_stores_no_score():
    match = played(*TWO_SIXES)
    assert "score" not in match.frame(0)
    assert "score" not in match.record()
    assert Match.from_record(match.record()).score == Score("game", ("-", "2"))


@pytest.mark.parametrize(("games", "goal"), [(2, Goal("games", 2)), (MOST_GAMES, None)])
def test_the_game_after_an_ended_score_begins_a_new_one(games, goal):
    ended = Score("first", ("0" * games, "-" * games), goal)
    assert played(*TWO_SIXES, score=ended).score == Score("game", ("-", "2"), goal)


@pytest.mark.parametrize(
    "score",
    [
        [],
        {"marks": ["0", "-"]},
        {"id": "first", "marks": ["0"]},
        {"id": "first", "marks": ["0", "--"]},
        {"id": "first", "marks": ["3", "-"]},
        {"id": "first", "marks": [0, "-"]},
    ],
)
def test_a_damaged_score_is_named(score):
    with pytest.raises(DocumentError, match='"score"'):
        Match.from_record(played(*TWO_SIXES).record() | {"score": score})


@pytest.mark.parametrize(
    "goal",
    [3, {}, {"kind": "wins", "count": 3}, *({"kind": "games", "count": n} for n in (0, 100, True))],
)
def test_a_bad_goal_is_named(goal):
    with pytest.raises(ValueError, match="goal"):
        read_goal(goal)


# Against bots


def rematch(update):
    return call("rematch", save=update["save"], player={"name": "Я"}, now=9)


def test_a_solo_match_counts_each_game_once_through_undo_and_resuming():
    goal = {"kind": "games", "count": 2}
    update = call("deal", rules={}, levels=["novice"], player={}, now=5, goal=goal)
    first = update["save"]["id"]
    update = rematch(call("finish", save=update["save"]))
    while not update["can_undo"]:
        update = step(update)
    update = call("undo", save=update["save"])
    assert update["frame"]["score"]["marks"] == ["0", "-"]

    ended = call("finish", save=update["save"])
    score = call("resume", save=ended["save"], player={"name": "Renamed"})["frame"]["score"]
    assert (score["id"], score["marks"], score["over"]) == (first, ["00", "--"], True)
    assert HistoryEntry.of(Played(ended["save"] | {"finished": 9})).score == score
    assert rematch(ended)["frame"]["score"]["marks"] == ["", ""]


def test_the_stored_game_of_a_match_goes_on_and_its_score_moves_with_the_players_seat():
    save = json.loads((FIXTURES / "scored-game-1.json").read_text("utf-8"))
    entry = HistoryEntry.of(Played(save))
    assert (entry.seat, entry.score["marks"]) == (1, ["-2", "0-"])
    assert rematch({"save": save})["frame"]["score"]["marks"] == ["0-", "-2"]


def test_practice_from_a_game_of_a_match_is_outside_it():
    save = json.loads((FIXTURES / "scored-game-1.json").read_text("utf-8"))
    assert "score" not in ask("coach.practise", record=save, index=0)["value"]["frame"]


def test_a_profile_file_keeps_the_goal_that_play_uses_and_refuses_a_bad_one():
    def read(goal):
        setup = {"rules": {}, "level": "novice", "goal": goal}
        file = {"kind": "durak profile", "format": 2, "games": [], "setup": setup}
        return read_profile(json.dumps(file).encode())["setup"]["goal"]

    assert read({"kind": "losses", "count": 3}) == {"kind": "losses", "count": 3}
    with pytest.raises(DocumentError, match="from 1 to 99"):
        read({"kind": "losses", "count": 0})
