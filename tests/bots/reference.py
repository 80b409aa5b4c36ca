"""Small endgames, and their true results worked out slowly on the engine alone."""

import itertools

from durak import Game, Move
from durak.bots.endgame import after
from durak.engine import referee
from durak.engine.cards import NAMES, SUITS, cards_in


def ending(rules, rng, most):
    """Two seats with up to `most` cards each, from few ranks so that they have much in common."""
    ranks = sorted(rng.sample(range(13 - rules.deck // 4, 13), 4))
    cards = rng.sample([NAMES[4 * rank + suit] for rank in ranks for suit in range(4)], 2 * most)
    first = rng.randrange(rules.players)
    second = (first + rng.randrange(1, rules.players, 2 if rules.teams else 1)) % rules.players
    hands = [[] for _ in range(rules.players)]
    hands[first] = cards[: rng.randint(2, most)]
    hands[second] = cards[most:][: rng.randint(2, most)]
    return Game.from_position(
        rules, hands, trump=rng.choice(SUITS[rules.spades_only :]), attacker=first
    )


def every_move(position):
    hand = cards_in(position.hands[position.turn])
    groups = [
        Move(kind, cards)
        for kind in ("attack", "transfer")
        for size in range(2, len(hand) + 1)
        for cards in itertools.combinations(hand, size)
    ]
    return referee.legal_moves(position) + [m for m in groups if not referee.refusal(position, m)]


def key_of(position):
    roles = position.attacker, position.turn, position.taking, position.shown, position.result
    return *position.hands, position.on_table, position.unbeaten, *roles


def forced_winners(start):
    """Every position that can follow, with the seat that can force a win there, or None."""
    positions, following, waiting = {}, {}, [start]
    while waiting:
        position = waiting.pop()
        if (key := key_of(position)) not in positions:
            positions[key] = position
            children = [] if position.result else [after(position, m) for m in every_move(position)]
            for child in children:
                child.takes_in_a_row = 0
            following[key] = [key_of(child) for child in children]
            waiting += children

    winners = dict.fromkeys(positions)
    for key, position in positions.items():
        if position.result and position.result.losers:
            (winners[key],) = set(start.seating.in_game) - set(position.result.losers)
    changed = True
    while changed:
        changed = False
        for key, position in reversed(positions.items()):
            results = {winners[child] for child in following[key]}
            if winners[key] is None and results - {None}:
                if position.turn in results:
                    winners[key], changed = position.turn, True
                elif None not in results:
                    winners[key], changed = results.pop(), True
    return [(positions[key], winners[key]) for key in positions]
