"""The one source of rule sets and legal games for every property test."""

import itertools
import random
from dataclasses import replace

from durak import Game, Move, Rules, RulesError, bots
from durak.engine.cards import NAMES, cards_in, parse_card
from durak.engine.rules import CHOICES
from durak.engine.start import in_dealing_order


def _every(names):
    for values in itertools.product(*(CHOICES.get(name, (True, False)) for name in names)):
        try:
            yield Rules(**dict(zip(names, values, strict=True)))
        except RulesError:
            continue


_FIRST_OPTIONS = list(Rules().to_dict())
_LATER_OPTIONS = [name for name in Rules.defaults() if name not in _FIRST_OPTIONS]
#: Every rule set of release 1.
RELEASED_RULES = [rules for rules in _every(_FIRST_OPTIONS) if not rules.needs()]
#: Every combination of the first options, each with the next combination of the later ones. There
#: are too many to take every pair, so a prime step sees to it that no two options keep in time.
_LATER = [rules.changes() for rules in _every(_LATER_OPTIONS)]
ALL_RULES = [
    replace(rules, **_LATER[number % 37 % len(_LATER)])
    for number, rules in enumerate(_every(_FIRST_OPTIONS))
]


def some_rules(count, seed=0):
    """Those of release 1 and those with house rules, in turn."""
    rng = random.Random(seed)
    pairs = zip(rng.sample(RELEASED_RULES, count), rng.sample(ALL_RULES, count), strict=True)
    return [pair[number % 2] for number, pair in enumerate(pairs)]


def random_move(game, rng):
    """A legal move, sometimes of several cards. Takes are rare, which keeps games short."""
    moves = game.legal_moves()
    move = rng.choice(moves)
    if move.kind == "take":
        move = rng.choice(moves)
    if move.form.several:
        for other in moves:
            if other.kind == move.kind and rng.random() < 0.5:
                longer = Move(move.kind, move.cards + other.cards)
                move = longer if game.is_legal(longer) else move
    return move


def unfolding(rules, seed):
    """One game, yielded at the deal and after each of its moves."""
    game, rng = Game(rules, seed=seed), random.Random(seed)
    yield game
    while game.turn is not None:
        game.play(random_move(game, rng))
        yield game


def finished(rules, seed):
    *_, game = unfolding(rules, seed)
    return game


def drawn_duel():
    """A finished game of 24 cards that seat 1 was named to lead, and that nobody lost."""
    bot = bots.create("greedy")
    for seed in range(999):
        game = Game(Rules(deck=24), seed=seed, first=1)
        while game.turn is not None:
            game.play(bot.choose(game.view(game.turn)))
        if not game.result.losers:
            return game
    raise AssertionError("none of these games is drawn")


def with_hidden_cards_swapped(game, seat, rng):
    """The same moves from another deck, which `seat` cannot tell from the real one."""
    view, record = game.view(seat), game.record()
    # A trump below the one shown at the deal would have changed who leads.
    movable = cards_in(view.unseen)
    plain = [card for card in movable if card % 4 != view.trump]
    floor = view.lowest_trump[1] if view.lowest_trump else len(NAMES)
    free = plain + [card for card in movable if card % 4 == view.trump and card > floor]
    if game.rules.swap_trump:
        free = [card for card in free if card != game.rules.lowest_trump(view.trump)]
    swap = dict(zip(free, rng.sample(free, len(free)), strict=True))
    deck = in_dealing_order(game.rules, [parse_card(name) for name in record["deck"]])
    record["deck"] = [NAMES[swap.get(card, card)] for card in deck]
    return Game.from_record(record)
