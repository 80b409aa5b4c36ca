import random

import pytest

from durak import Game, Rules, coach
from durak.coach import proofs
from durak.coach.counting import count_cards
from durak.coach.reasons import reasons_for
from durak.engine.moves import parse_move
from tests.coach.endings import choices_in_endings
from tests.coach.facts import MESSAGES, Claims
from tests.games import random_move, some_rules, unfolding, with_hidden_cards_swapped

HOUSE = Rules("perevodnoy", throwers="nobody", show_trump=True, swap_trump=True, spades_only=True)
TABLES = [Rules(), Rules("perevodnoy")] * 4 + some_rules(6) + [HOUSE] * 2
PROOFS = {"coach.why.forced_win", "coach.why.holds_draw", "coach.why.lost_anyway"}


def test_every_reason_for_any_move_is_true_of_the_real_game():
    rng, said = random.Random(0), set()
    for seed, rules in enumerate(TABLES):
        for game in unfolding(rules, seed):
            if game.turn is None:
                break
            view = game.view(game.turn)
            for move in (*view.legal, random_move(game, rng)):
                for reason in reasons_for(view, move):
                    claim = getattr(Claims(game, move), reason["key"].removeprefix("coach.why."))
                    assert claim(**reason["values"]), (reason, str(move), game.snapshot())
                    said.add(reason["key"])
    sentences = {f"coach.{key}" for key in MESSAGES if key.startswith("why.")}
    assert sentences - said == PROOFS | {"coach.why.judgement"}


def test_a_hint_keeps_the_best_result_of_an_ending_and_names_it_truly():
    truths, said = {1: "forced_win", 0.5: "holds_draw", 0: "lost_anyway"}, set()
    for view, result in choices_in_endings():
        hint = coach.hint(view)
        assert result(hint.move) == result()
        if hint.why["key"] in PROOFS:
            assert hint.why["key"] == f"coach.why.{truths[result()]}"
            said.add(hint.why["key"])
    assert said == PROOFS


def test_a_win_that_the_solver_has_no_time_to_prove_is_not_promised(monkeypatch):
    hands = [["6S", "7D", "AH", "KH"], ["8S", "9C", "10C", "JC"]]
    view = Game.from_position(Rules(), hands, trump="H").view(0)
    assert coach.hint(view).why["key"] == "coach.why.forced_win"
    monkeypatch.setattr(proofs, "NODES", 0)
    assert coach.hint(view).why["key"] not in PROOFS
    assert not any(coach.grade(view, move).proven for move in view.legal)


@pytest.mark.parametrize("rules", [Rules(), Rules("perevodnoy", players=4, teams=True)], ids=str)
def test_hidden_cards_change_no_hint_grade_or_count(rules):
    rng, compared = random.Random(2), 0
    for index, game in enumerate(unfolding(rules, seed=3)):
        seat = game.turn
        if seat is None or index % 5 or len(game.legal_moves()) == 1 or compared == 3:
            continue
        twin, move = with_hidden_cards_swapped(game, seat, rng), game.legal_moves()[-1]
        compared += twin.snapshot()["hands"] != game.snapshot()["hands"]
        real, other = (
            (coach.hint(view), coach.grade(view, move), count_cards(view))
            for view in (game.view(seat), twin.view(seat))
        )
        assert real == other
        assert game.is_legal(real[0].move)
        assert real[0].why["key"] not in PROOFS or not game.snapshot()["stock"]
    assert compared == 3


@pytest.mark.parametrize(
    ("move", "name", "values"),
    [("attack 7S 7C", "same_rank", {"count": 2}), ("attack 7S", "twin_follows", {"card": "7C"})],
)
def test_only_cards_that_the_move_lays_are_said_to_go_together(move, name, values):
    hands = [["7S", "7C", "7D", "AH"], ["8S", "9C", "10C", "JC"]]
    view = Game.from_position(Rules(), hands, stock=["QD", "KD", "6H"], trump="H").view(0)
    assert next(reasons_for(view, parse_move(move))) == {
        "key": f"coach.why.{name}",
        "values": values,
    }


@pytest.mark.parametrize("multi_card", [True, False])
def test_a_hint_to_shed_a_rank_is_the_whole_move_and_is_no_error(multi_card):
    together = 0
    for seed in range(25):
        game = Game(Rules(multi_card=multi_card), seed=seed)
        view = game.view(game.turn)
        hint = coach.hint(view)
        if hint.why["key"] == "coach.why.same_rank":
            together += 1
            assert len(hint.move.cards) == hint.why["values"]["count"] > 1
            assert coach.grade(view, hint.move).better is None
    assert (together > 0) == multi_card


def test_there_is_no_hint_off_turn():
    game = Game(Rules(), seed=1)
    with pytest.raises(ValueError, match="whose turn it is"):
        coach.hint(game.view(1 - game.turn))
