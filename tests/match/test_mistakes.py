import json
from pathlib import Path

import pytest

from durak import Game, Rules, coach
from durak.coach import Grade
from durak.coach.notes import is_fair_puzzle
from durak.match import Match, Player, coaching, mistakes
from durak.profile import Profile

FIXTURE = (Path(__file__).parents[1] / "fixtures/coach-1.json").read_bytes()


def record_of(hands, *moves, stock=""):
    hands = [hand.split() for hand in hands]
    game = Game.from_position(Rules(), hands, stock.split(), trump="H")
    match = Match("game", game, [Player("Anna"), Player(bot="casual")])
    for move in moves:
        match.play(match.turn, move)
    return match.record()


#: Either nine wins, and so do both. Nothing else does.
NINES = record_of(["7D 9C 9D 10D", "10S AC 7H"], "attack 7D")


def keys(turn):
    return [sentence["key"] for sentence in turn["says"]]


def test_any_equally_good_move_solves_an_old_error():
    moves = ["attack 9C", "attack 9D", "attack 9D 9C", "attack 7D", "attack 10D"]
    turns = [mistakes.play(NINES, 0, move) for move in moves]
    assert [turn["state"] for turn in turns] == ["solved"] * 3 + ["wrong"] * 2
    assert [keys(turn)[0] for turn in turns[2:]] == [
        "mistakes.right",
        "mistakes.again",
        "mistakes.wrong",
    ]
    opening = mistakes.start(NINES, 0)
    assert mistakes.play(NINES, 0, opening["best"])["state"] == "solved"
    assert keys(opening) == ["mistakes.task.win", "mistakes.counted"]
    assert opening["frame"]["board"]["hands"][1] == ["10S", "AC", "7H"]
    assert set(opening["frame"]["choices"]["plays"]) == {"7D", "9C", "9D", "10D"}


def test_a_puzzle_shows_no_card_that_its_player_had_not_seen():
    hands, moves = ["7D 9C 9D", "9S 10D AC"], ["attack 7D", "beat 7D 10D", "done"]
    record = record_of(hands, *moves, stock="JS QS KS 6H")
    opening, turn = mistakes.start(record, 2), mistakes.play(record, 2, "done")
    shown = json.dumps([opening["frame"], opening["count"]["held"], turn])
    assert [card for card in ("9S", "AC", "JS", "QS", "KS") if f'"{card}"' in shown] == []


@pytest.mark.parametrize(
    ("hands", "stock", "error", "is_fair"),
    [
        (["6S 7S", "8S 9S"], "", {"proven": True}, True),
        (["6S 7S", "8S 9S"], "", {"proven": False, "drawback": {"key": "any"}}, False),
        (["6S 7S 8S 9S 10S JS QS", "6D 7D 8D 9D 10D JD"], "", {"proven": True}, False),
        (["6S 7S", "8S 9S"], "6D 6H", {"drawback": {"key": "any"}}, True),
        (["6S 7S", "8S 9S"], "6D 6H", {"stake": {"key": "coach.stake.takes"}}, True),
        (["6S 7S", "8S 9S"], "6D 6H", {"stake": {"key": "coach.stake.points"}}, False),
    ],
)
def test_only_an_error_that_a_person_could_see_is_a_puzzle(hands, stock, error, is_fair):
    view = Game.from_record(record_of(hands, stock=stock)).view(0)
    assert is_fair_puzzle(view, Grade(0, "attack 6S", "blunder", **error)) == is_fair
    assert not is_fair_puzzle(view, Grade(0, "attack 6S", "inaccuracy", **error))


def test_the_line_of_an_error_is_a_frame_for_each_move_to_the_end():
    error = coaching.grade(NINES, 0)
    listed = coaching.alternatives(NINES, error)
    assert [each["chance"] for each in listed] == [1, 1, 1, 0]
    for move, chance in (error["move"], 0), (error["better"], 1):
        line = coaching.line(NINES, error, move)
        assert line["cards"] == "counted"
        assert line["ending"]["key"] == f"coach.line.{'won' if chance else 'lost'}"
        assert [frame["seq"] for frame in line["frames"]] == list(range(len(line["frames"])))
        assert line["frames"][-1]["outcome"]["losers"] == [chance]
    with pytest.raises(ValueError, match="no error"):
        coaching.line(NINES, error | {"better": None}, "attack 7D")


def test_the_fixtures_notes_are_todays_and_outlast_an_import_and_an_export():
    stored, profile = json.loads(FIXTURE), Profile()
    (game,) = stored["games"]
    grades = coach.review(Game.from_record(game), 0).to_dict()["moves"]
    assert coaching.notes(game, 0, grades) == game["notes"]
    profile.merge(FIXTURE)
    written = json.loads(profile.export())
    assert written["games"][0]["notes"] == game["notes"]
    assert stored["milestones"].items() <= written["milestones"].items()
