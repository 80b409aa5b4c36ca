"""Below Master, nobody makes a move that a person would call broken."""

import pytest

from durak import Game, Rules, bots
from durak.bots.appearances import looks_broken
from durak.bots.cast import CHARACTERS, bot_for
from durak.engine.moves import parse_move
from tests.games import some_rules

STOCK = ["6D", "7D", "8D", "9D", "10D", "JD", "QD", "KD", "AD", "6H"]
LEADS = ["9S AS 7H KC", "7S 8S 10S"]
HIGH_LEADS = ["10S AS 7H KC", "7S 8S 9S"]
ANSWERS = ["6S 6C 7C 8C", "JS AS 7H QC"]
TRUMPS = ["6C KC 7S", "9H JH QH KH"]


@pytest.mark.parametrize(
    ("hands", "moves", "broken"),
    [
        (LEADS, ["attack AS"], True),
        (LEADS, ["attack 7H"], True),
        (LEADS, ["attack KC"], False),
        (HIGH_LEADS, ["attack AS"], False),
        (HIGH_LEADS, ["attack 7H"], False),
        (ANSWERS, ["attack 6S", "take"], True),
        (ANSWERS, ["attack 6S", "beat 6S 7H"], True),
        (ANSWERS, ["attack 6S", "beat 6S AS"], False),
        (ANSWERS, ["attack 6C", "take"], False),
        (ANSWERS, ["attack 6C", "beat 6C 7H"], False),
        (ANSWERS, ["attack 6S 6C", "take"], False),
        (TRUMPS, ["attack 6C", "beat 6C KH"], True),
        (TRUMPS, ["attack 6C", "beat 6C JH"], False),
        (TRUMPS, ["attack KC", "beat KC QH"], True),
        (TRUMPS, ["attack KC", "beat KC KH"], False),
    ],
)
def test_what_looks_broken_while_the_stock_has_ten_cards(hands, moves, broken):
    for stock, expected in ((STOCK, broken), (STOCK[1:], False)):
        game = Game.from_position(Rules(), [hand.split() for hand in hands], stock, trump="H")
        for move in moves[:-1]:
            game.play(move)
        assert looks_broken(game.position(), parse_move(moves[-1])) == expected


def broken_moves(make_bot, games):
    tables = [Rules(), Rules("perevodnoy")] * (games // 3) + some_rules(games // 3)
    found = 0
    for seed, rules in enumerate(tables):
        game, bot = Game(rules, seed=seed), make_bot(seed)
        while game.turn is not None and (view := game.view(game.turn)).stock_count >= 10:
            move = bot.choose(view)
            found += looks_broken(game.position(), move)
            game.play(move)
    return found


@pytest.mark.parametrize("level", bots.LEVELS[:-1])
def test_a_lower_level_makes_no_broken_move(level):
    assert broken_moves(lambda seed: bots.create(level, seed), 60) == 0


@pytest.mark.parametrize("face", [f for f, each in CHARACTERS.items() if each.level != "master"])
def test_nor_does_a_manner_lead_to_one(face):
    assert broken_moves(lambda seed: bot_for(face, CHARACTERS[face].level, seed), 15) == 0


def test_random_play_makes_many():
    assert broken_moves(lambda seed: bots.create("random", seed), 15) > 15
