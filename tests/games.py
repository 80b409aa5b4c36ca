"""The one source of rule sets and legal games for every property test."""

import itertools
import random

from durak import Game, Move, Rules, RulesError
from durak.engine.cards import NAMES, cards_in, parse_card
from durak.engine.rules import CHOICES


def _all_rules():
    names = list(Rules.defaults())
    for values in itertools.product(*(CHOICES.get(name, (True, False)) for name in names)):
        try:
            yield Rules(**dict(zip(names, values, strict=True)))
        except RulesError:
            continue


ALL_RULES = list(_all_rules())


def some_rules(count, seed=0):
    return random.Random(seed).sample(ALL_RULES, count)


def random_move(game, rng):
    """A legal move, sometimes of several cards. Takes are rare, which keeps games short."""
    moves = game.legal_moves()
    move = rng.choice(moves)
    if move.kind == "take":
        move = rng.choice(moves)
    if move.kind in ("attack", "transfer"):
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


def with_hidden_cards_swapped(game, seat, rng):
    """The same moves from another deck, which `seat` cannot tell from the real one."""
    view, record = game.view(seat), game.record()
    # A trump below the one shown at the deal would have changed who leads.
    movable = cards_in(view.unseen)
    plain = [card for card in movable if card % 4 != view.trump]
    floor = view.lowest_trump[1] if view.lowest_trump else len(NAMES)
    free = plain + [card for card in movable if card % 4 == view.trump and card > floor]
    swap = dict(zip(free, rng.sample(free, len(free)), strict=True))
    record["deck"] = [NAMES[swap.get(card, card)] for card in map(parse_card, record["deck"])]
    return Game.from_record(record)
