"""Who is seated, and with which manner they play."""

import json
from pathlib import Path

import pytest

from durak import bots
from durak.bots.cast import CHARACTERS, EXTRAS, faces_of
from durak.match import Match, coaching, solo
from durak.match.players import seat_bots

FIXTURES = Path(__file__).parents[1] / "fixtures"
#: Nina is to answer a six, and can do so only with a trump.
SAVE = json.loads((FIXTURES / "saved-game-manners-1.json").read_text())


def table(update):
    return [(player["avatar"], player["bot"]) for player in update["frame"]["players"][1:]]


@pytest.mark.parametrize("level", bots.LEVELS)
def test_a_level_seats_its_characters_and_then_its_extras(level):
    seated = seat_bots([level] * 6)
    assert {bot.bot for bot in seated} == {level}
    assert {bot.avatar for bot in seated[:3]} == set(faces_of(level))
    assert tuple(bot.avatar for bot in seated[3:]) == EXTRAS[level]
    assert {seat_bots([level])[0].avatar for _ in range(100)} == set(faces_of(level))


def test_a_persons_face_is_the_last_to_be_given_to_a_bot():
    faces = [bot.avatar for bot in seat_bots(["master"] * 6, ["owl"])]
    assert (faces[-1], len(set(faces))) == ("owl", 6)


def test_chosen_characters_bring_their_levels_and_stay_for_the_rematch():
    faces = [None, "fyodor", "nina", "misha"]
    update = solo.deal({"players": 5}, ["casual"] * 4, {}, 0, faces=faces)
    seated = [("grisha", "casual"), ("fyodor", "master"), ("nina", "casual"), ("misha", "casual")]
    assert table(update) == seated
    assert update["save"]["manners"] == 1
    assert table(solo.rematch(solo.finish(update["save"])["save"], {}, 1)) == seated


@pytest.mark.parametrize("faces", [["owl"], ["nina", "nina"], ["nina", None, "vera"]])
def test_seats_that_cannot_be_are_refused(faces):
    with pytest.raises(ValueError, match=r"cannot seat|3 faces"):
        solo.deal({"players": 3}, ["casual"] * 2, {}, 0, faces=faces)


def test_a_game_with_manners_opens_whole_and_keeps_them_in_practice():
    assert solo.resume(SAVE)["save"] == SAVE
    played = solo.advance(SAVE)["save"]
    assert played["moves"][-1] == "take"
    practice = solo.play(coaching.practise(played, 0)["save"], "attack 6S")["save"]
    assert solo.advance(practice)["save"]["moves"][-1] == "take"


@pytest.mark.parametrize("face", CHARACTERS)
def test_a_game_of_release_1_is_played_on_by_the_plain_level_whatever_the_face(face):
    save = {key: value for key, value in SAVE.items() if key != "manners"}
    save["players"] = [save["players"][0], {"name": "", "avatar": face, "bot": "casual"}]
    update = solo.resume(save)
    while not update["frame"]["outcome"]:
        match = Match.from_record(update["save"])
        move = bots.create("casual", save["bot_seed"] + match.seq).choose(
            match.game.view(match.turn)
        )
        update = solo.advance(update["save"]) if match.turn else solo.play(update["save"], move)
        assert update["save"]["moves"][-1] == move
    assert table(update) == [(face, "casual")]
    [(after, level)] = table(solo.rematch(update["save"], {}, 1))
    assert (CHARACTERS[after].level, level) == ("casual", "casual")
    assert after == face or CHARACTERS[face].level != "casual"
