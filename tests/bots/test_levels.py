import random
from dataclasses import replace

import pytest

from durak import Game, Rules, View, bots
from durak.bots.trained import STYLES
from durak.engine.cards import parse_card
from tests.games import some_rules, unfolding, with_hidden_cards_swapped

STOCK = ["6D", "7D", "8D", "9D", "10D", "JD", "QD", "KD", "6H"]


def choice(level, hands, moves=(), rules=None, seed=0):
    hands = [hand.split() for hand in hands]
    game = Game.from_position(rules or Rules(), hands, STOCK, trump="H")
    for move in moves:
        game.play(move)
    return bots.create(level, seed).choose(game.view(game.turn))


@pytest.mark.parametrize("name", bots.NAMES)
def test_only_legal_moves_are_made_under_any_rules(name, monkeypatch):
    """Half of the moves are random, which leads to positions that good play never reaches."""
    rng, chaos = random.Random(0), bots.create("random", 0)
    # Master's share of the test would otherwise go on a few long endings.
    monkeypatch.setitem(STYLES, "master", replace(STYLES["master"], solver_nodes=1500, readings=5))
    for seed, rules in enumerate(some_rules(20, seed=len(name))):
        game, bot = Game(rules, seed=seed), bots.create(name, seed)
        while game.turn is not None:
            game.play(rng.choice([bot, chaos]).choose(game.view(game.turn)))


@pytest.mark.parametrize("name", bots.NAMES)
def test_swapping_hidden_cards_never_changes_a_move(name):
    rng, swapped = random.Random(0), 0
    for seed, rules in enumerate([Rules(), Rules("perevodnoy"), *some_rules(4)]):
        for game in unfolding(rules, seed):
            if game.turn is None or not game.view(0).stock_count or rng.random() > 0.2:
                continue
            twin = with_hidden_cards_swapped(game, game.turn, rng)
            swapped += twin.snapshot() != game.snapshot()
            moves = {bots.create(name, seed).choose(g.view(g.turn)) for g in (game, twin)}
            assert len(moves) == 1
    assert swapped > 20


@pytest.mark.parametrize("level", bots.LEVELS)
def test_a_view_that_crossed_the_network_gets_the_same_move(level):
    game = Game(Rules("perevodnoy", players=3), seed=5)
    while game.turn is not None:
        view = game.view(game.turn)
        move = bots.create(level, 1).choose(view)
        assert bots.create(level, 1).choose(View.from_dict(view.to_dict())) == move
        game.play(move)


@pytest.mark.parametrize("level", bots.LEVELS)
@pytest.mark.parametrize(
    ("hands", "moves"),
    [
        (["AH AS AC KH QH JH", "6S 7S 8S 9S 10S JS"], []),
        (["AH AS 7C KH QH JH", "6S 7S 8S 9S 10S JS"], ["attack AS", "take"]),
        (["AH AS 7C KH QH JH", "7H 7S 8S 9S 10S JS"], ["attack AS", "beat AS 7H"]),
        (["AS 7S 8S 9S 10S JS", "AH 6C 7C 8C 9C 10C"], ["attack AS"]),
    ],
)
def test_the_trump_ace_is_not_given_away_early(level, hands, moves):
    for seed in range(20):
        move = choice(level, hands, moves, Rules("perevodnoy"), seed=seed)
        assert move.kind == "beat" or parse_card("AH") not in move.cards


@pytest.mark.parametrize("level", bots.LEVELS)
def test_a_defence_that_cannot_be_finished_is_not_begun(level):
    hands = ["9S 9C 6S 7S 8S JS", "10S 6C 7C 8C QS KS"]
    assert {choice(level, hands, ["attack 9S 9C"], seed=seed) for seed in range(20)} == {"take"}


def test_a_novice_overpays_for_a_card_but_not_with_a_high_trump():
    # The stock is below ten cards, so a small trump may go.
    hands = ["6S 7C 8C 9C 10C JC", "7S KS 7H AH QH 6C"]
    moves = {str(choice("novice", hands, ["attack 6S"], seed=seed)) for seed in range(40)}
    assert moves == {"beat 6S 7S", "beat 6S KS", "beat 6S 7H"}


@pytest.mark.parametrize("level", ["casual", "strong", "master"])
def test_cards_added_to_a_take_go_down_together(level):
    bot = bots.create(level, 0)
    takes = (
        game.view(game.turn)
        for seed in range(30)
        for game in unfolding(Rules(), seed)
        if game.turn is not None and game.view(0).taking and game.view(0).stock_count > 12
    )
    assert any(len(bot.choose(view).cards) > 1 for view in takes)


def test_an_unknown_name_is_refused_with_the_known_ones():
    with pytest.raises(ValueError, match=r"'grandmaster'.*novice, casual, strong, master"):
        bots.create("grandmaster")
