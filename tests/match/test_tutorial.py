import json
from pathlib import Path

import pytest

from durak import IllegalMove, offline
from durak.match import tutorial
from durak.translations import LANGUAGES

LEARNER = {"name": "Anya", "avatar": "fox"}
WORDS = Path(__file__).parents[2] / "web/src/i18n"
LESSONS = range(len(tutorial.LESSONS))


def follow(lesson):
    """Every reply that a learner gets by playing each hint."""
    replies = [tutorial.start(lesson, LEARNER)]
    while hint := replies[-1]["hint"]:
        replies.append(tutorial.play(lesson, LEARNER, replies[-1]["frame"]["seq"], hint))
    return replies


@pytest.mark.parametrize("lesson", LESSONS)
def test_the_hints_lead_through_the_whole_script(lesson):
    *turns, end = follow(lesson)
    script = tutorial.LESSONS[lesson].script
    assert [turn["hint"] for turn in turns] == [move for move, note in script if note]
    assert all(turn["frame"]["choices"] for turn in turns)
    assert (end["frame"]["seq"], end["frame"]["choices"]) == (len(script), None)


def test_the_learner_makes_every_kind_of_move():
    hints = [reply["hint"] for lesson in LESSONS for reply in follow(lesson)[:-1]]
    assert {hint.split()[0] for hint in hints} == {"attack", "beat", "take", "done", "transfer"}


def test_the_first_lesson_begins_as_a_game_does():
    board = tutorial.start(0, LEARNER)["position"]["board"]
    assert (board["counts"], board["stock"], board["discard"]) == ([6, 6], 24, 0)


def test_a_chip_makes_the_move_that_the_first_lesson_asks_for():
    turn = follow(0)[-2]
    (group,) = turn["frame"]["choices"]["several"]["groups"]
    for cards in (group, group[::-1]):
        assert tutorial.play(0, LEARNER, turn["frame"]["seq"], " ".join(["attack", *cards]))


def test_the_last_lesson_ends_a_game_of_four_with_an_epaulette():
    frame = follow(LESSONS[-1])[-1]["frame"]
    assert len(frame["players"]) == 4
    assert (frame["outcome"]["losers"], frame["outcome"]["epaulettes"]) == ([2], ["6D"])


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_note_has_words(language):
    words = json.loads((WORDS / language / "tutorial.json").read_text(encoding="utf-8"))
    notes = {reply["note"] for lesson in LESSONS for reply in follow(lesson)}
    assert notes <= {f"tutorial.{key}" for key in words}


def test_a_legal_move_off_the_script_is_told_from_an_illegal_one():
    assert tutorial.play(0, LEARNER, 0, "attack KS") is None
    with pytest.raises(IllegalMove):
        tutorial.play(0, LEARNER, 0, "take")


@pytest.mark.parametrize(("lesson", "seq"), [(-1, 0), (99, 0), (0, 1), (0, -1), (0, 99)])
def test_a_place_that_is_not_in_the_tutorial_is_refused(lesson, seq):
    request = {"lesson": lesson, "player": LEARNER, "seq": seq, "move": "take"}
    assert "error" in json.loads(offline.handle("tutorial.play", json.dumps(request)))
