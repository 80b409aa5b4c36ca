"""`durak.bots.features.observe`, for the compiled engine."""

import numpy as np
from numba import njit
from numpy.typing import NDArray

from durak.bots.clues import KINDS, STAGE_BY_AGE, STAGES
from durak.bots.features import FACTS, Cards
from durak.engine.rules import HAND_SIZE

from .bits import count
from .engine import (
    MERITS,
    SUITS,
    Game,
    are_opponents,
    lowest_trump,
    may_throw,
    may_transfer_now,
    next_seat,
    options_of,
    room,
)

#: One decision: the observation, the options, and for training alone the rival's hand and the luck.
REPORT = np.dtype(
    [
        ("cards", np.int64, len(Cards._fields)),
        ("options", np.int64, 3),
        ("rival", np.int64),
        ("luck", np.float32, MERITS),
        ("facts", np.uint8, len(FACTS)),
        ("trump", np.uint8),
        ("seat", np.uint8),
    ],
    align=True,
)
_KINDS = len(KINDS)
_FIRST_CLUE = Cards._fields.index("not_thrown_now")
_FIRST_CROWD_FACT = list(FACTS).index("players in the game")
_ACE_OF_SPADES = 1 << 48


@njit(cache=True)
def observe(game: Game, report: Game) -> None:
    seat, stock = game.turn, game.stock
    rival_seat = game.attacker if seat == game.defender else game.defender
    hand, rival, exposed = game.hands[seat], game.hands[rival_seat], game.exposed
    others = partner = next_opponent = 0
    report.facts[_FIRST_CROWD_FACT:] = 0
    if count(game.in_game) > 2:
        others, partner, next_opponent = _observe_crowd(game, report.facts[_FIRST_CROWD_FACT:])
    elif stock <= 1:
        exposed |= hand | rival
    bottom = 1 << game.cards[0] if stock else 0
    deck = (1 << 52) - (1 << 52 - game.deck)
    unseen = deck & ~(hand | exposed | bottom | game.on_table | game.discard)
    cards = (
        hand, hand & exposed, rival & exposed, others & exposed & ~rival, unseen,
        game.unbeaten, game.on_table, bottom, SUITS[game.trump],
        _ACE_OF_SPADES * game.spades_only, partner & exposed, next_opponent & exposed,
    )  # fmt: skip
    for place, found in enumerate(cards):
        report.cards[place] = found
    remembers = game.remembering >> seat & 1
    _observe_clues(game.clues[rival_seat], unseen * remembers, report.cards[_FIRST_CLUE:])
    kept = min(count(hand), HAND_SIZE) + min(count(rival), HAND_SIZE)
    facts = (
        stock, stock + kept if stock else 0, count(hand), count(rival),
        game.attacks, count(game.unbeaten), max(room(game, game.defender), 0), game.limit,
        game.takes_in_a_row, int(seat == game.defender), game.taking, int(seat == game.leader),
        game.transfers, int(may_transfer_now(game)), game.adds_to_take, game.multi_card,
        game.deck, game.transfers & game.show_trump, game.shown,
        game.swap_trump & (stock > 1) & unseen >> lowest_trump(game),
        1 - game.draws, game.no_throwers, count(rival & ~exposed),
        (game.drawn[rival_seat] + 1) * remembers,
    )  # fmt: skip
    for place, fact in enumerate(facts):
        report.facts[place] = fact
    report.options[0], report.options[1], report.options[2] = options_of(game)
    report.rival, report.trump, report.seat = rival, game.trump, seat
    for kind in range(MERITS):
        report.luck[kind], game.luck[seat, kind] = game.luck[seat, kind], 0


@njit(cache=True)
def _observe_clues(clues: NDArray[np.int64], unseen: int, found: NDArray[np.int64]) -> None:
    found[:] = 0
    for kind in range(_KINDS):
        left = unseen
        for age, stage in enumerate(STAGE_BY_AGE):
            found[kind * STAGES + stage] |= clues[age, kind] & left
            left &= ~clues[age, kind]


@njit(cache=True)
def _observe_crowd(game: Game, facts: NDArray[np.uint8]) -> tuple[int, int, int]:
    seat, hands = game.turn, game.hands
    successor = next_seat(game, seat, False)
    partner = 0 if successor == seat else hands[successor]
    next_opponent = hands[next_seat(game, seat, True)]
    opponents = previous = most = throwers = their_cards = after_defender = 0
    for step in range(1, game.players + 1):
        other = (seat + step) % game.players
        if not game.in_game >> other & 1:
            continue
        # Counts the seats from the defender on, and is left at zero for the defender itself.
        after_defender = 0 if other == game.defender else after_defender + 1
        if are_opponents(game, seat, other):
            opponents, previous = opponents | hands[other], count(hands[other])
            most = max(most, previous)
        if may_throw(game, other):
            throwers += 1
            their_cards += 0 if other == seat else count(hands[other])
    found = (
        count(game.in_game), game.teams, throwers, count(game.passed),
        int(seat == game.attacker), after_defender, count(next_opponent), previous,
        count(partner), most, their_cards,
    )  # fmt: skip
    for place, fact in enumerate(found):
        facts[place] = fact
    return opponents, partner, next_opponent
