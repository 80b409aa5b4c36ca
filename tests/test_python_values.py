"""The library takes Python's integers of every kind, and its games copy as Python's values do."""

import copy
import json
import pickle

import numpy as np
import pytest

from durak import Game, Move, Rules, RulesError, bots, coach
from durak.engine.cards import cards_in, deck_of, names_in
from durak.env import env
from durak.match import Match, Player


class Index:
    """An integer to Python, and nothing more: it cannot even be compared."""

    def __init__(self, value):
        self._value = value

    def __index__(self):
        return self._value


HANDS = [["6S", "AH"], ["7S", "8C"], ["9S"], ["10S"]]
DECK = Game(seed=1).record()["deck"]


def moves_of_a_bot(name, seed):
    game, bot = Game(seed=3), bots.create(name, seed)
    for _ in range(8):
        game.play(bot.choose(game.view(game.turn)))
    return game.record()


def position(n):
    rules = Rules(players=n(4), teams=True)
    game = Game.from_position(rules, HANDS, trump="H", attacker=n(1), defender=n(0))
    return game.record(), game.snapshot()


def review(n):
    game = Game.from_position(Rules(), HANDS[:2], trump="H")
    while game.turn is not None:
        game.play(game.legal_moves()[-1])
    return coach.review(game, n(0)).to_dict(), game.rewound(n(1)).record()


def match(n):
    played = Match("id", Game(seed=1, first=0), [Player(), Player()])
    steps = played.play(n(0), played.game.legal_moves()[0]) + played.resign(n(1))
    return played.frame(n(1), steps), played.record()


def environment(n):
    table = env(Rules(players=n(3)))
    table.reset(seed=n(7))
    table.step(n(int(table.last()[0]["action_mask"].argmax())))
    return table.game.record()


def imagined(n):
    view = Game(seed=1).view(0)
    return view.imagine([n(card) for card in cards_in(view.unseen)]).stock


USES = {
    "rules": lambda n: Rules(players=n(7), deck=n(52)).to_dict(),
    "rules from data": lambda n: Rules.from_dict({"players": n(3)}).to_dict(),
    "seed and first": lambda n: Game(seed=n(5), first=n(1)).record(),
    "from_deck": lambda n: Game.from_deck(Rules(), DECK, first=n(1)).record(),
    "from_position": position,
    "from_record": lambda n: Game.from_record(
        {"format": n(1), "deck": DECK, "first": n(1), "moves": []}
    ).record(),
    "view": lambda n: Game(seed=1).view(n(1)).to_dict(),
    "imagine": imagined,
    "move": lambda n: (move := Move("beat", [n(20)], n(16)), move.cards, move.target),
    "cards": lambda n: (names_in(n(5)), list(deck_of(n(24)))),
    "review": review,
    "match": match,
    "environment": environment,
    **{name: lambda n, name=name: moves_of_a_bot(name, n(5)) for name in bots.NAMES},
}


@pytest.mark.parametrize("use", USES.values(), ids=USES)
def test_any_integer_gives_the_same_plain_json_as_an_int(use):
    expected = json.dumps(use(int))
    for integer in (np.int64, np.uint16, Index):
        assert json.dumps(use(integer)) == expected


@pytest.mark.parametrize("value", [True, 2.0, "2", np.float64(2), np.True_, np.array([2, 2])])
def test_what_is_no_integer_is_still_refused(value):
    with pytest.raises(RulesError, match="players must be"):
        Rules(players=value)
    with pytest.raises(ValueError, match="first must be a seat"):
        Game(Rules(players=3), first=value)


@pytest.mark.parametrize(
    "duplicate",
    [copy.copy, copy.deepcopy, lambda game: pickle.loads(pickle.dumps(game))],
    ids=["copy", "deepcopy", "pickle"],
)
def test_a_copy_of_a_game_goes_its_own_way(duplicate):
    game, bot = Game(Rules(variant="perevodnoy", players=3), seed=7), bots.create("greedy")
    while game.turn is not None:
        move, twin = bot.choose(game.view(game.turn)), duplicate(game)
        before = game.record(), game.snapshot(), game.view(0), game.legal_moves()
        twin.play(move)
        assert (game.record(), game.snapshot(), game.view(0), game.legal_moves()) == before
        game.play(move)
        assert (twin.record(), twin.view(0)) == (game.record(), game.view(0))
    assert twin.result == game.result


def test_a_copy_of_a_position_has_hands_of_its_own():
    game = Game(seed=7)
    original = game.position()
    copy.copy(original).apply(game.legal_moves()[0])
    assert (original.hands, original.table) == (game.position().hands, {})


def test_a_bad_records_error_can_come_back_from_another_process():
    with pytest.raises(ValueError, match="move 1 is illegal") as refusal:
        Game.from_record({"format": 1, "deck": DECK, "moves": ["take"]})
    error = pickle.loads(pickle.dumps(refusal.value))
    assert (str(error), vars(error)) == (str(refusal.value), vars(refusal.value))
