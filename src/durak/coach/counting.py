"""What a player with a perfect memory knows of the cards that are out of sight."""

from typing import TypedDict

from ..engine import Seat, View
from ..engine.cards import ONLY, CardName, CardSet, names_in, optional_name, whole_deck


class CardCount(TypedDict):
    deck: list[CardName]
    gone: list[CardName]
    table: list[CardName]
    #: For each seat, the cards that it is known to hold, and how many it has in all.
    held: list[list[CardName]]
    counts: list[int]
    under_stock: CardName | None
    unseen: list[CardName]


def may_hold(view: View, seat: Seat) -> CardSet:
    """Every card that may be in another seat's hand."""
    has_hidden_cards = view.counts[seat] > view.known[seat].bit_count()
    in_stock = 0 if view.in_stock is None else ONLY[view.in_stock]
    return view.known[seat] | (view.unseen & ~in_stock if has_hidden_cards else 0)


def must_hold(view: View, seat: Seat) -> CardSet:
    """The cards seen going into another seat's hand, and those with nowhere else to be."""
    possible = may_hold(view, seat)
    return possible if possible.bit_count() == view.counts[seat] else view.known[seat]


def is_counted(view: View) -> bool:
    """With two players left and no stock, counting shows the other hand."""
    return not view.stock_count and len(view.in_game) == 2


def count_cards(view: View) -> CardCount:
    """Where each card is known to be, as plain JSON data. The seat's own hand is among `held`."""
    seats = range(view.rules.players)
    held = [view.hand if seat == view.seat else must_hold(view, seat) for seat in seats]
    return {
        "deck": names_in(whole_deck(view.rules.deck)),
        "gone": names_in(view.discard),
        "table": names_in(view.on_table),
        "held": [names_in(cards) for cards in held],
        "counts": list(view.counts),
        "under_stock": optional_name(view.trump_card if view.stock_count else None),
        "unseen": names_in(view.unseen & ~sum(held)),
    }
