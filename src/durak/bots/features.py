"""What the network is told: only what the seat to act can know.

`observe` reads a position. `planes` and `traits` then use nothing but bit operations, so training
runs the very same lines on whole arrays of card sets.
"""

from typing import NamedTuple

from ..engine import Position, Seat
from ..engine.cards import OF_RANK, OF_SUIT, CardSet, whole_deck
from ..engine.rules import HAND_SIZE
from .options import PASS


class Cards(NamedTuple):
    """The card sets of an observation. The *rival* is the defender, or the defender's attacker."""

    hand: CardSet
    shown: CardSet
    rival: CardSet
    other_opponents: CardSet
    unseen: CardSet
    unbeaten: CardSet
    on_table: CardSet
    stock_bottom: CardSet
    trumps: CardSet


_YES = (1,)
_HAND = (2, 3, 4, 5, 6, 7, 8, 9, 10, 12, 14, 17)
_SHORT_HAND = (1, 2, 3, 4, 6, 7, 10)
#: The numbers of an observation, in order. Each gives the network one input for each step reached.
FACTS = {
    "stock": (1, 2, 3, 4, 5, 6, 7, 8, 10, 12, 14, 16, 18, 20, 22, 26, 32),
    "stock less what both will draw, plus 12": (9, 10, 11, 12, 13, 14, 15, 16, 17),
    "own cards": _HAND,
    "rival's cards": (1, *_HAND),
    "attack cards": (1, 2, 3, 4, 5),
    "unbeaten cards": (1, 2, 3),
    "room": (1, 2, 3, 4, 5, 6),
    "attack limit": (6, 7),
    "takes in a row": (1, 3, 10),
    "defending": _YES,
    "taking": _YES,
    "led the bout": _YES,
    "transfers allowed": _YES,
    "transfers allowed in this bout": _YES,
    "throw after take": _YES,
    "multi-card": _YES,
    "deck": (36, 52),
    # The rest are zero when two players are left.
    "players in the game": (3, 4, 5, 6, 7),
    "teams": _YES,
    "throwers": (2, 3, 4),
    "throwers passed": (1, 2, 3),
    "attacker": _YES,
    "seats after the defender": (1, 2, 3, 4),
    "next opponent's cards": _SHORT_HAND,
    "previous opponent's cards": _SHORT_HAND,
    "partner's cards": _SHORT_HAND,
    "most cards of an opponent": (2, 3, 5, 7, 9, 12),
    "cards of all other throwers": (1, 2, 4, 7, 12),
}
_NO_CROWD: tuple[int, ...] = (0,) * 11


def rival_of(position: Position) -> Seat:
    return position.attacker if position.turn == position.defender else position.defender


def observe(position: Position) -> tuple[int, ...]:
    """The fields of `Cards`, then the `FACTS`."""
    seat, rules, hands = position.turn, position.rules, position.hands
    assert seat is not None
    defending = seat == position.defender
    hand, rival = hands[seat], hands[position.attacker if defending else position.defender]
    mine, theirs, stock = hand.bit_count(), rival.bit_count(), len(position.stock)
    exposed, others, crowd = position.exposed, 0, _NO_CROWD
    if len(position.seating.in_game) > 2:
        others, crowd = _observe_crowd(position, seat)
    elif stock <= 1:
        # Whatever is not in one hand must be in the other.
        exposed |= hand | rival
    bottom = 1 << position.stock[-1] if stock else 0
    seen = hand | exposed | bottom | position.on_table | position.discard
    transfers = rules.variant == "perevodnoy"
    kept = (mine if mine < HAND_SIZE else HAND_SIZE) + (theirs if theirs < HAND_SIZE else HAND_SIZE)
    room = position.room(position.defender)
    return (
        hand,
        hand & exposed,
        rival & exposed,
        others & exposed & ~rival,
        whole_deck(rules.deck) & ~seen,
        position.unbeaten,
        position.on_table,
        bottom,
        OF_SUIT[position.trump],
        stock,
        stock and stock + kept,
        mine,
        theirs,
        len(position.table),
        position.unbeaten.bit_count(),
        room if room > 0 else 0,
        position.limit,
        position.takes_in_a_row,
        defending,
        position.taking,
        seat == position.leader,
        transfers,
        transfers
        and position.unbeaten == position.on_table
        and (rules.first_bout_transfer or not position.first_bout),
        rules.adds_to_take,
        rules.multi_card,
        rules.deck,
        *crowd,
    )


def _observe_crowd(position: Position, seat: Seat) -> tuple[CardSet, tuple[int, ...]]:
    """The cards of all opponents, and the facts that only a larger table has."""
    hands, seating, defender = position.hands, position.seating, position.defender
    in_game, partner = seating.in_game, seating.successor[seat]
    place = in_game.index(seat)
    opponents = [
        hands[other]
        for other in in_game[place + 1 :] + in_game[:place]
        if not seating.teams or (other - seat) % 2
    ]
    throwers = seating.throwers[position.attacker][defender]
    return sum(opponents), (
        len(in_game),
        seating.teams,
        len(throwers),
        len(position.passed),
        seat == position.attacker,
        (place - in_game.index(defender)) % len(in_game),
        opponents[0].bit_count(),
        opponents[-1].bit_count(),
        0 if partner == seat else hands[partner].bit_count(),
        max(map(int.bit_count, opponents)),
        sum([hands[other] for other in throwers if other != seat]).bit_count(),
    )


def planes(cards: Cards) -> tuple[CardSet, ...]:
    """The card sets that the network reads, one suit at a time."""
    hand, rival = cards.hand, cards.rival
    return (
        hand,
        cards.shown,
        rival,
        cards.other_opponents,
        cards.unseen,
        cards.unbeaten,
        cards.on_table,
        cards.stock_bottom,
        hand & _paired(hand) | rival & _paired(rival),
        (hand | rival | cards.unseen) & _same_rank(cards.on_table),
        hand & _same_rank(rival) | rival & _same_rank(hand),
        hand & ~_below(rival) | (rival | cards.unbeaten) & ~_below(hand),
    )


def traits(cards: Cards) -> tuple[CardSet, ...]:
    """Card sets that describe an option, by whether its card is in each."""
    hand, rival, unseen, trumps = cards.hand, cards.rival, cards.unseen, cards.trumps
    return (
        trumps,
        cards.shown,
        _paired(hand),
        _paired(hand & ~trumps),
        _same_rank(hand & trumps),
        _same_rank(cards.on_table),
        _same_rank(rival & ~trumps),
        _same_rank(rival & trumps),
        _paired(rival),
        _same_rank(cards.other_opponents),
        _same_rank(unseen & ~trumps),
        _same_rank(unseen & trumps),
        _paired(unseen),
        _below(rival),
        _below(rival & _below(rival)),
        _below(rival & _same_rank(hand)),
        _below(rival & ~_same_rank(hand)),
        _below(unseen),
        _below(unseen & _below(unseen)),
        _below(unseen & ~_same_rank(hand)),
        _below(hand),
        _above(hand),
        _above(rival),
        _above(unseen),
    )


#: Traits that a card has in every game: being of each rank or higher, and being no card at all.
FIXED_TRAITS = (*(sum(OF_RANK[rank:]) for rank in range(1, len(OF_RANK))), 1 << PASS)
_SPADES, _ALL = OF_SUIT[0], sum(OF_SUIT)


def _same_rank(cards: CardSet) -> CardSet:
    halves = cards | cards >> 2
    return ((halves | halves >> 1) & _SPADES) * 0b1111


def _paired(cards: CardSet) -> CardSet:
    """Every card of the ranks that `cards` has at least twice."""
    either, both = cards | cards >> 2, cards & cards >> 2
    return ((both | both >> 1 | either & either >> 1) & _SPADES) * 0b1111


def _below(cards: CardSet) -> CardSet:
    """Every card that one of `cards` beats in its own suit."""
    cards = cards >> 4 | cards >> 8
    cards = cards | cards >> 8
    cards = cards | cards >> 16
    return cards | cards >> 32


def _above(cards: CardSet) -> CardSet:
    cards = cards << 4 | cards << 8
    cards = cards | cards << 8
    cards = cards | cards << 16
    return (cards | cards << 32) & _ALL
