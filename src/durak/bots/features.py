"""What the network is told: only what the seat to act can know.

`observe` reads a position. `planes` and `traits` then use nothing but bit operations, so training
runs the very same lines on whole arrays of card sets.
"""

from typing import NamedTuple

from ..engine import Position, Seat
from ..engine.cards import OF_RANK, OF_SUIT, SPADES, CardSet, whole_deck
from ..engine.rules import HAND_SIZE
from .clues import KINDS, STAGES, Clues
from .options import PASS, SHOW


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
    #: The ace of a suit that trumps cannot beat.
    untrumpable: CardSet
    partner: CardSet
    next_opponent: CardSet
    #: What the rival seems to lack, in the order of `Clues.about`.
    not_thrown_now: CardSet
    not_thrown_lately: CardSet
    not_thrown_earlier: CardSet
    not_beaten_with_now: CardSet
    not_beaten_with_lately: CardSet
    not_beaten_with_earlier: CardSet
    not_led_now: CardSet
    not_led_lately: CardSet
    not_led_earlier: CardSet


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
    "shows allowed": _YES,
    "a trump was shown in this bout": _YES,
    "the lowest trump is yet to be exchanged": _YES,
    "no draws": _YES,
    "no throwers": _YES,
    "rival's hidden cards": (1, 2, 3, 4, 5, 6),
    "cards that the rival has drawn, plus 1 if known": (1, 2, 4, 6, 8, 11, 14),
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
_NO_CLUES = [0] * (len(KINDS) * STAGES)
_ACE_OF_SPADES = OF_RANK[-1] & OF_SUIT[SPADES]


def rival_of(position: Position) -> Seat:
    return position.attacker if position.turn == position.defender else position.defender


def observe(position: Position, clues: Clues | None = None) -> tuple[int, ...]:
    """The fields of `Cards`, then the `FACTS`."""
    seat, rules, hands = position.turn, position.rules, position.hands
    assert seat is not None
    defending = seat == position.defender
    rival_seat = position.attacker if defending else position.defender
    hand, rival = hands[seat], hands[rival_seat]
    mine, theirs, stock = hand.bit_count(), rival.bit_count(), len(position.stock)
    exposed, crowd = position.exposed, _NO_CROWD
    others = partner = next_opponent = 0
    if len(position.seating.in_game) > 2:
        others, partner, next_opponent, crowd = _observe_crowd(position, seat)
    elif stock <= 1:
        # Whatever is not in one hand must be in the other.
        exposed |= hand | rival
    bottom = 1 << position.stock[-1] if stock else 0
    seen = hand | exposed | bottom | position.on_table | position.discard
    unseen = whole_deck(rules.deck) & ~seen
    transfers = rules.variant == "perevodnoy"
    kept = (mine if mine < HAND_SIZE else HAND_SIZE) + (theirs if theirs < HAND_SIZE else HAND_SIZE)
    room = position.room(position.defender)
    return (
        hand,
        hand & exposed,
        rival & exposed,
        others & exposed & ~rival,
        unseen,
        position.unbeaten,
        position.on_table,
        bottom,
        OF_SUIT[position.trump],
        _ACE_OF_SPADES if rules.spades_only else 0,
        partner & exposed,
        next_opponent & exposed,
        *(clues.about(rival_seat, unseen) if clues else _NO_CLUES),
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
        transfers and rules.show_trump,
        position.shown is not None,
        rules.swap_trump and stock > 1 and unseen >> rules.lowest_trump(position.trump) & 1,
        not rules.draws,
        rules.throwers == "nobody",
        (rival & ~exposed).bit_count(),
        clues.drawn[rival_seat] + 1 if clues else 0,
        *crowd,
    )


def _observe_crowd(
    position: Position, seat: Seat
) -> tuple[CardSet, CardSet, CardSet, tuple[int, ...]]:
    """The cards of all opponents, the next partner and the next opponent, and a crowd's facts."""
    hands, seating, defender = position.hands, position.seating, position.defender
    in_game, successor = seating.in_game, seating.successor[seat]
    partner = 0 if successor == seat else hands[successor]
    place = in_game.index(seat)
    opponents = [
        hands[other]
        for other in in_game[place + 1 :] + in_game[:place]
        if not seating.teams or (other - seat) % 2
    ]
    throwers = seating.throwers[position.attacker][defender]
    facts = (
        len(in_game),
        seating.teams,
        len(throwers),
        len(position.passed),
        seat == position.attacker,
        (place - in_game.index(defender)) % len(in_game),
        opponents[0].bit_count(),
        opponents[-1].bit_count(),
        partner.bit_count(),
        max(map(int.bit_count, opponents)),
        sum([hands[other] for other in throwers if other != seat]).bit_count(),
    )
    return sum(opponents), partner, opponents[0], facts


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
        cards.untrumpable,
        cards.partner,
        cards.next_opponent,
        *cards[-len(_NO_CLUES) :],
    )


def traits(cards: Cards) -> tuple[CardSet, ...]:
    """Card sets that describe an option, by whether its card is in each."""
    hand, rival, unseen, trumps = cards.hand, cards.rival, cards.unseen, cards.trumps
    not_thrown = cards.not_thrown_now | cards.not_thrown_lately
    likely = unseen & ~(not_thrown | cards.not_beaten_with_now | cards.not_beaten_with_lately)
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
        _below(likely),
        _same_rank(likely & ~trumps),
        _same_rank(not_thrown),
        _below(cards.not_beaten_with_now),
        _same_rank(cards.partner),
        _same_rank(cards.next_opponent),
        _below(cards.next_opponent),
    )


#: Traits that an option has in every game: being of each rank or higher, a pass, or a show.
FIXED_TRAITS = (*(sum(OF_RANK[rank:]) for rank in range(1, len(OF_RANK))), 1 << PASS, 1 << SHOW)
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
