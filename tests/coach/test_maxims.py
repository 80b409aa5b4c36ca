"""The lessons' rules of thumb, put to the solver in random endings. `-s` prints the counts."""

import random
from functools import cache

import pytest

from durak import Game, Rules
from durak.bots.endgame import after
from durak.bots.habits import cheapest_covers
from durak.bots.solver import Solver
from durak.engine.cards import OF_SUIT, cards_in, names_in, whole_deck
from durak.engine.moves import TAKE

ENDINGS = 4000


@cache
def defences(rules):
    """Duels of three or four cards each, in which seat 0 faces a lead."""
    rng, games = random.Random(0), []
    for _ in range(ENDINGS):
        cards, size = rng.sample(names_in(whole_deck(36)), 8), rng.randint(3, 4)
        hands = [cards[:size], cards[-size:]]
        game = Game.from_position(rules, hands, trump="H", attacker=1)
        game.play(f"attack {hands[1][0]}")
        games.append(game)
    return games


def passing_on(game):
    """The transfers in question, and whether they cost no trump and cannot be answered."""
    position = game.position()
    moves = [move for move in game.legal_moves() if move.kind == "transfer"]
    strong = [
        move
        for move in moves
        if not move.laid & OF_SUIT[position.trump]
        and not position.hands[1] & move.ranks
        and not cheapest_covers(position.hands[1], after(position, move))
    ]
    return strong or moves, bool(strong)


def trumping(game):
    """The trumps in question, and whether they are the only way to end the attack."""
    position = game.position()
    covers = [move for move in game.legal_moves() if move.kind == "beat"]
    trumps = [move for move in covers if move.laid & OF_SUIT[position.trump]]
    final = [move for move in covers if not position.hands[1] & (move.ranks | position.ranks)]
    is_only_way = bool(final) and set(final) <= set(trumps)
    return final if is_only_way else trumps, is_only_way


def taking(game):
    """The take, and whether every cover lets in a card that the rest of the hand cannot beat."""
    view, theirs = game.view(0), game.position().hands[1]
    return [TAKE], all(
        any(not view.hand & ~cover.laid & view.beaters[c] for c in cards_in(theirs & cover.ranks))
        for cover in view.legal
        if cover.kind == "beat"
    )


@pytest.mark.parametrize(
    ("rules", "maxim"), [(Rules("perevodnoy"), passing_on), (Rules(), trumping), (Rules(), taking)]
)
def test_a_maxims_move_is_mostly_right_with_its_condition_and_mostly_wrong_without(rules, maxim):
    outcomes = {True: [], False: []}
    for game in defences(rules):
        advised, holds = maxim(game)
        others = [m for m in game.legal_moves() if m not in advised]
        if advised and others:
            position = game.position()
            solver = Solver(position, 1_000_000)
            ours, theirs = (
                max(solver.outcome(after(position, move), 0) for move in moves)
                for moves in (advised, others)
            )
            outcomes[holds] += [ours > theirs] if ours != theirs else []
    counts = {holds: (sum(each), len(each)) for holds, each in outcomes.items()}
    print(maxim.__name__, counts)
    follows, otherwise = (right / total for right, total in counts.values())
    assert follows > 0.6
    assert otherwise < 0.4
    assert min(total for _, total in counts.values()) >= 40
