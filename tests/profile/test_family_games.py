"""Games on one device travel in the profile file, and count for nothing."""

import json

import pytest

from durak.engine.document import DocumentError
from durak.match import family
from durak.profile import Profile
from tests.match.test_family import FIXTURE as GAME
from tests.profile.scenes import FIXTURE, opened

OWN = json.loads(FIXTURE.read_text("utf-8"))
EARLIER = family.resume(GAME | {"moves": GAME["moves"][:3]})["game"]


def file_with(*games):
    return json.dumps(OWN | {"format": 2, "family_games": games})


def test_they_are_exported_again_and_leave_the_career_alone():
    profile = opened(file_with(GAME))
    assert json.loads(profile.export()) == json.loads(file_with(GAME))
    assert profile.career.summary == opened(json.dumps(OWN)).career.summary


@pytest.mark.parametrize("order", [(EARLIER, GAME), (GAME, EARLIER)])
def test_of_two_copies_the_one_further_on_is_kept(order):
    profile = Profile()
    for game in order:
        profile.merge(file_with(game).encode())
    assert list(profile.family_games.values()) == [GAME]


@pytest.mark.parametrize(
    "bad", [7, {}, GAME | {"moves": ["take"]}, GAME | {"started": "today"}, OWN["games"][0]]
)
def test_a_bad_one_is_named_and_changes_nothing(bad):
    profile = Profile()
    with pytest.raises(DocumentError, match="a game on one device") as caught:
        profile.merge(file_with(GAME, bad).encode())
    assert caught.value.values["family"]
    assert (profile.games, profile.family_games) == ({}, {})
