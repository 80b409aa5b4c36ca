"""The moves that the network chooses among.

An option is a number: a card, plus `TRANSFER` or `TOGETHER`, or else `PASS` or `SHOW`.
A set of options is an integer with one bit for each, like a set of cards. Moves that can never be
better than another are left out: the defender answers the cards in a fixed order, and cards go down
together only where the rules reward it.
"""

from functools import cache
from typing import TypeAlias

from ..engine import Move, Position, referee
from ..engine.cards import OF_RANK, OF_SUIT, CardSet, cards_in, rank_of
from ..engine.moves import ATTACKS, DONE, SHOWS, TAKE, TRANSFERS, Kind, beats_of
from .habits import LATE_STOCK, cheapest_covers

Option: TypeAlias = int

#: "Take" or "done".
PASS = 52
SHOW = 53
TRANSFER = 64
#: Attack or transfer with the card and every other plain card of its rank.
TOGETHER = 128
CARD_BITS = 63


def options_of(position: Position) -> int:
    """The set of options of the seat to act."""
    assert position.turn is not None
    hand, rules = position.hands[position.turn], position.rules
    if not position.table:
        if rules.variant == "podkidnoy" and rules.adds_to_take:
            return hand
        return hand | _groups(position, hand, position.defender)
    fitting = hand & position.ranks
    if position.turn != position.defender:
        if rules.throw_after_take:
            return fitting | 1 << PASS
        return fitting | 1 << PASS | _groups(position, fitting, position.defender)
    options = hand & position.beaters[position.unbeaten.bit_length() - 1] | 1 << PASS
    if fitting and referee.refusal(position, TRANSFERS[fitting.bit_length() - 1]) is None:
        options |= fitting << TRANSFER | _groups(position, fitting, position.transfer_target())
    trump = fitting & OF_SUIT[position.trump] if rules.show_trump else 0
    if trump and referee.refusal(position, SHOWS[trump.bit_length() - 1]) is None:
        options |= 1 << SHOW
    return options


def sensible_options(position: Position) -> int:
    """The options, less the blunders that no level may make, however seldom."""
    assert position.turn is not None
    options, hand = options_of(position), position.hands[position.turn]
    defending = position.turn == position.defender
    if defending and not cheapest_covers(hand, position):
        # Beating some cards and then taking only invites more.
        options = options >> PASS << PASS
    if len(position.stock) > LATE_STOCK:
        ace = OF_RANK[-1] & OF_SUIT[position.trump]
        given_away = ace << TRANSFER | ace << TOGETHER | (0 if defending else ace)
        options = options & ~given_away or options
    return options


def _groups(position: Position, cards: CardSet, defender: int) -> int:
    if not position.rules.multi_card:
        return 0
    options, room = 0, position.room(defender)
    plain = cards & ~OF_SUIT[position.trump]
    while plain:
        card = plain.bit_length() - 1
        of_rank = OF_RANK[rank_of(card)]
        size = (plain & of_rank).bit_count()
        if 1 < size <= room:
            options |= 1 << card
        if size < room:
            options |= cards & of_rank & ~plain
        plain &= ~of_rank
    return options << TOGETHER


def options_in(options: int) -> list[Option]:
    found = []
    while options:
        found.append(options.bit_length() - 1)
        options ^= 1 << found[-1]
    return found


def move_of(position: Position, option: Option) -> Move:
    assert position.turn is not None
    defending = position.turn == position.defender
    if option < PASS:
        return (
            beats_of(position.unbeaten.bit_length() - 1)[option] if defending else ATTACKS[option]
        )
    if option == PASS:
        return TAKE if defending else DONE
    if option == SHOW:
        return SHOWS[(position.ranks & OF_SUIT[position.trump]).bit_length() - 1]
    card = option & CARD_BITS
    if option < TOGETHER:
        return TRANSFERS[card]
    twins = position.hands[position.turn] & OF_RANK[rank_of(card)] & ~OF_SUIT[position.trump]
    return laying("transfer" if defending else "attack", twins | 1 << card)


@cache
def laying(kind: Kind, cards: CardSet) -> Move:
    """The move that lays these cards of one rank."""
    return Move(kind, tuple(cards_in(cards)))
