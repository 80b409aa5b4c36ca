"""Rules that come after release 1, with stand-ins for a new option and a new value."""

import json
from dataclasses import dataclass

import pytest

from durak import Game, Rules
from durak.engine.document import DocumentError
from durak.engine.rules import CHOICES, LATER_RULES, later_rules
from durak.offline import handle
from durak.profile import Profile
from tests.games import ALL_RULES
from tests.profile.scenes import FIXTURE

RELEASED = {
    "variant": "podkidnoy",
    "players": 2,
    "deck": 36,
    "limit_six": True,
    "first_discard_five": True,
    "throwers": "all",
    "throw_after_take": True,
    "multi_card": True,
    "first_bout_transfer": True,
    "teams": False,
}
UNKNOWN = [{"jokers": True}, {"throwers": "cousins"}, {"deck": 32}]


@dataclass(frozen=True, slots=True)
class FutureRules(Rules):
    jokers: bool = False


@pytest.fixture
def future(monkeypatch):
    monkeypatch.setitem(CHOICES, "throwers", (*CHOICES["throwers"], "cousins"))


def test_a_later_option_is_written_only_when_it_is_set():
    assert Rules().to_dict() == FutureRules().to_dict() == RELEASED
    assert FutureRules(jokers=True).to_dict() == RELEASED | {"jokers": True}
    assert FutureRules.from_dict(RELEASED | {"jokers": True}) == FutureRules(jokers=True)


def test_rules_say_what_a_reader_needs(future):
    assert FutureRules(variant="perevodnoy", players=4, throwers="neighbours").needs() == set()
    assert FutureRules(jokers=True).needs() == {"jokers"}
    assert FutureRules(jokers=True, throwers="cousins").needs() == {"jokers", "throwers=cousins"}
    assert later_rules(FutureRules) == LATER_RULES | {"jokers", "throwers=cousins"}


def test_this_release_knows_exactly_what_its_rules_can_need():
    assert set().union(*(rules.needs() for rules in ALL_RULES)) == LATER_RULES


@pytest.mark.parametrize("options", UNKNOWN, ids=str)
def test_a_record_with_an_unknown_rule_is_newer_not_damaged(options):
    record = Game(Rules(), seed=1).record() | {"rules": options}
    with pytest.raises(DocumentError, match=f"update Durak.*{next(iter(options))}") as refusal:
        Game.from_record(record)
    assert refusal.value.cause == "newer"
    assert json.loads(handle("profile.replay", json.dumps({"game": record})))["error"]["key"] == (
        "file.newer"
    )


@pytest.mark.parametrize("options", UNKNOWN, ids=str)
def test_a_profile_with_an_unknown_rule_is_newer_not_damaged(options):
    document = json.loads(FIXTURE.read_text("utf-8"))
    document["games"][-1]["rules"] |= options
    with pytest.raises(DocumentError) as refusal:
        Profile().merge(json.dumps(document).encode())
    assert refusal.value.cause == "newer"


@pytest.mark.parametrize("options", [{"deck": "36"}, {"teams": 1}, {"teams": True}, []], ids=str)
def test_rules_that_no_release_could_write_are_damage(options):
    with pytest.raises(DocumentError) as refusal:
        Game.from_record(Game(Rules(), seed=1).record() | {"rules": options})
    assert refusal.value.cause == "damaged"
