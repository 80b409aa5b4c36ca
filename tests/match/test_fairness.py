import json
import random
from dataclasses import replace
from pathlib import Path

import pytest

from durak import Rules
from durak.engine.shuffle import FairDeal
from durak.match import Match, Player
from durak.match.events import cards_shown
from durak.match.fairness import check_deal, sight_of
from tests.games import random_move, some_rules

FIXTURES = Path(__file__).parents[1] / "fixtures"
SHARE = bytes(range(32))


def witnessed(rules, seat=0):
    """A finished game's record, its deal, and all that `seat` saw of it."""
    deal = FairDeal("game", rules, bytes(32), (SHARE,))
    match, rng = Match.dealt(deal, [Player()] * rules.players), random.Random(1)
    frames = [match.frame(seat, match.opening())]
    while match.turn is not None:
        frames.append(match.frame(seat, match.play(match.turn, random_move(match.game, rng))))
    return match.record(), deal, json.loads(json.dumps([sight_of(frame) for frame in frames]))


@pytest.mark.parametrize("rules", some_rules(20))
def test_an_honest_game_is_fair_whichever_frames_were_seen(rules):
    record, deal, sights = witnessed(rules, seat=rules.players - 1)
    for seen in (sights, sights[5::3], sights[-1:], []):
        assert check_deal(record, deal.commitment, SHARE.hex(), seen) == "fair"


def test_the_cards_of_a_show_and_of_an_exchange_are_checked():
    rules = Rules("perevodnoy", players=3, show_trump=True, swap_trump=True)
    record, deal, sights = witnessed(rules)
    assert check_deal(record, deal.commitment, SHARE.hex(), sights) == "fair"
    for kind, cards in [("show", ["2H"]), ("exchange", ["6H", "2H"])]:
        lie = sights[0] | {"shown": cards_shown({"kind": kind, "seat": 1, "cards": cards})}
        assert check_deal(record, deal.commitment, SHARE.hex(), [lie]) == "wrong_cards"


def test_a_broken_promise_is_named():
    record, deal, _ = witnessed(Rules())
    another = replace(deal, secret=SHARE)
    assert check_deal(record | {"proof": None}, deal.commitment) == "no_proof"
    assert check_deal(record, another.commitment) == "wrong_commitment"
    assert check_deal(record, deal.commitment, "ff" * 32) == "contribution_missing"
    assert check_deal(record | {"proof": another.to_proof()}) == "wrong_deck"


@pytest.mark.parametrize(
    "lie",
    [
        {"hand": ["2S"]},
        {"seat": 1},
        {"seat": 9},
        {"trump_card": "2S"},
        {"table": [["2S", None]]},
        {"shown": [[1, "2S"]]},
        {"seq": 10_000},
        {"seq": -1},
    ],
)
def test_one_sight_that_differs_from_the_record_is_enough(lie):
    record, deal, sights = witnessed(Rules())
    sights[7] |= lie
    assert check_deal(record, deal.commitment, SHARE.hex(), sights) == "wrong_cards"


def test_evidence_stored_by_the_first_release_is_still_checked():
    record = json.loads((FIXTURES / "online-game-1.json").read_text("utf-8"))
    [evidence] = json.loads((FIXTURES / "deals-1.json").read_text("utf-8"))["games"]
    seen = {key: evidence[key] for key in ("commitment", "contribution", "sights")}
    assert check_deal(record, **seen) == "fair"
    assert check_deal(record | {"moves": []}, **seen) == "wrong_cards"
