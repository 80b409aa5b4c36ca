import random

import pytest

from durak import Game, Rules
from durak.bots.analysis import chance, compare
from durak.bots.lookahead import Lookahead
from durak.engine.moves import parse_move
from tests.games import some_rules, unfolding, with_hidden_cards_swapped

RICH = ["AH", "KH", "QH", "JH", "AS", "6C"]
POOR = ["6S", "7S", "7C", "8C", "9D", "6D"]
STOCK = ["9S", "10S", "JS", "9C", "10C", "JC", "7D", "8D", "10D", "6H"]


def test_chances_follow_the_cards_on_turn_and_off_it():
    for attacker in (0, 1):
        game = Game.from_position(Rules(), [RICH, POOR], STOCK, trump="H", attacker=attacker)
        assert chance(game.view(0)) > 0.8
        assert chance(game.view(1)) < 0.5


@pytest.mark.parametrize("stock", [STOCK, []], ids=["early", "late"])
def test_chances_are_firmer_than_the_networks_and_keep_their_order_and_range(stock, monkeypatch):
    view = Game.from_position(Rules(), [RICH, POOR], stock, trump="H").view(0)
    loose = [percent / 100 for percent in range(101)]
    opinions = iter(loose)
    monkeypatch.setattr("durak.bots.analysis.Opinion.chance", lambda _: next(opinions))
    firm = [chance(view) for _ in loose]
    assert firm == sorted(set(firm))
    assert firm[::50] == [0, 0.5, 1]
    assert all(abs(firm[at] - 0.5) > abs(loose[at] - 0.5) for at in range(101) if at % 50)


def test_leading_the_trump_ace_is_clearly_worse_than_a_low_card():
    game = Game.from_position(Rules(), [["AH", *POOR[1:]], RICH[1:] + POOR[:1]], STOCK, trump="H")
    gap = compare(game.view(0), parse_move("attack 7S"), parse_move("attack AH"), least=0)
    assert gap.size > gap.noise > 0


def test_a_move_is_no_better_than_itself():
    game = Game(Rules(), seed=0)
    move = game.legal_moves()[0]
    assert compare(game.view(game.turn), move, move, least=0.02) == (0, 0)


def test_any_seat_has_a_chance_at_any_moment_under_any_rules():
    rng = random.Random(0)
    for seed, rules in enumerate(some_rules(10)):
        for game in unfolding(rules, seed):
            if game.turn is None or rng.random() < 0.03:
                assert 0 <= chance(game.view(rng.randrange(rules.players))) <= 1


def test_looking_ahead_from_the_real_position_still_ignores_its_hidden_cards():
    rng = random.Random(0)
    for seed, rules in enumerate([Rules(), Rules(players=3)]):
        game = next(game for game in unfolding(rules, seed) if len(game.history) == 12)
        twin = with_hidden_cards_swapped(game, game.turn, rng)
        assert twin.snapshot() != game.snapshot()
        first, second = (
            Lookahead(g.position(), g.turn, random.Random(0)).chances(g.legal_moves(), 50)
            for g in (game, twin)
        )
        assert first == second
