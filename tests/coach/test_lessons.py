import json
from functools import cache
from pathlib import Path

import pytest

from durak import offline
from durak.bots.endgame import after
from durak.bots.solver import Solver
from durak.coach.lessons import LESSONS
from durak.match import Player, lessons
from tests.bots.reference import every_move

WORDS = json.loads((Path(__file__).parents[2] / "web/src/i18n/en/lessons.json").read_bytes())
EXERCISES = [(topic, part) for topic in LESSONS for part in range(len(LESSONS[topic]))]
LEARNER = Player("Anna").to_dict()


@cache
def asked(topic, part):
    game = LESSONS[topic][part].game()
    for move in LESSONS[topic][part].opening:
        game.play(move)
    return game


def is_won(position, epaulettes, solver):
    """By the solver where it can tell, and by trying every move until then."""
    if result := position.result:
        return 1 in result.losers and result.epaulettes >= epaulettes
    if not position.stock and position.rules.players == 2:
        return solver.wins(position, 0, epaulettes=epaulettes)
    results = (is_won(after(position, move), epaulettes, solver) for move in every_move(position))
    return all(results) if position.turn % 2 else any(results)


def keys(turn):
    return [sentence["key"].removeprefix("lessons.") for sentence in turn["says"]]


def is_success(frame, exercise):
    outcome = frame["outcome"]
    return 1 in outcome["losers"] and len(outcome["epaulettes"]) >= exercise.epaulettes


@pytest.mark.parametrize(("topic", "part"), EXERCISES)
def test_the_advice_wins_by_force_and_no_other_move_does(topic, part):
    exercise, position = LESSONS[topic][part], asked(topic, part).position()
    moves, solver = every_move(position), Solver(position, 1_000_000)
    winning = {m for m in moves if is_won(after(position, m), exercise.epaulettes, solver)}
    assert position.turn == 0
    assert winning == set(exercise.answers) != set(moves)


@pytest.mark.parametrize(("topic", "part"), EXERCISES)
def test_following_the_coach_wins_and_each_wrong_move_is_refuted(topic, part):
    exercise, note = LESSONS[topic][part], f"{topic}.{part + 1}"
    turn = opening = lessons.start(topic, part, LEARNER)
    assert (keys(opening), opening["best"] in exercise.answers) == ([f"{note}.task"], True)
    assert ("hands" not in opening["frame"]["board"]) == exercise.is_blind == bool(turn["count"])
    while turn["state"] == "asking":
        assert turn["frame"]["choices"]
        assert turn is opening or keys(turn) in ([f"{note}.right"], ["go_on"])
        turn = lessons.play(topic, part, LEARNER, turn["moves"], turn["best"])
    assert (turn["state"], keys(turn)) == ("solved", ["exercise.solved", f"{topic}.about"])
    assert is_success(turn["frame"], exercise)

    for move in sorted(set(asked(topic, part).legal_moves()) - set(exercise.answers)):
        turn = lessons.play(topic, part, LEARNER, opening["moves"], move)
        slip, advice = keys(turn)
        assert (turn["state"], advice, turn["frame"]["choices"]) == ("wrong", f"{note}.wrong", None)
        assert not is_success(turn["refutation"], exercise)
        assert (slip == "slip.epaulettes") == (1 in turn["refutation"]["outcome"]["losers"])
    assert {topic, f"{topic}.about", f"{note}.task", f"{note}.wrong", f"{note}.right"} <= set(WORDS)


def test_the_praise_of_a_first_move_outlasts_forced_moves_but_not_the_next_choice():
    turn = lessons.start("trumps", 0, LEARNER)
    said = []
    for move in "done", "beat 6S 7H":
        turn = lessons.play("trumps", 0, LEARNER, turn["moves"], move)
        said += keys(turn)
    assert said == ["trumps.1.right", "go_on"]
    moves = lessons.play("epaulettes", 0, LEARNER, [], "attack 10D")["moves"]
    assert keys(lessons.play("epaulettes", 0, LEARNER, moves, "done")) == ["epaulettes.1.right"]


def test_a_slip_after_the_right_first_move_is_caught_too():
    moves = lessons.play("epaulettes", 0, LEARNER, [], "attack 10D")["moves"]
    moves = lessons.play("epaulettes", 0, LEARNER, moves, "done")["moves"]
    turn = lessons.play("epaulettes", 0, LEARNER, moves, "attack 6S")
    assert (turn["state"], keys(turn)) == ("wrong", ["slip.epaulettes", "slip.later"])


@pytest.mark.parametrize(
    ("change", "key"),
    [
        ({"topic": "bluffing"}, "app.refused"),
        ({"part": 2}, "app.refused"),
        ({"part": -1}, "app.refused"),
        ({"move": "attack AH"}, "refusal.not_in_hand"),
    ],
)
def test_what_no_lesson_has_is_refused(change, key):
    asking = {"topic": "pairs", "part": 0, "player": LEARNER, "moves": [], "move": "attack 9C"}
    reply = json.loads(offline.handle("lessons.play", json.dumps(asking | change)))
    assert reply["error"]["key"] == key
