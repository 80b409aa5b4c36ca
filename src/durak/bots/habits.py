"""Play by rules of thumb, as people do who do not count cards."""

import random

from ..engine import Move, Position, View
from ..engine.cards import (
    OF_RANK,
    OF_SUIT,
    RANKS,
    Card,
    CardSet,
    cards_in,
    rank_of,
    suit_of,
)
from ..engine.moves import DONE, TAKE, Kind, beats_of
from .appearances import looks_broken
from .baselines import cost

_QUEEN, _ACE = RANKS.index("Q"), RANKS.index("A")
#: With no more than this in the stock, good cards are for spending rather than saving.
LATE_STOCK = 4
_MIDDLE_STOCK = 12


class RulesOfThumb:
    """Shed low cards, in pairs if possible, and save trumps and aces for the end."""

    def __init__(self, seed: int | None = None) -> None:
        self._random = random.Random(seed)

    def choose(self, view: View) -> Move:
        if not view.table:
            return self._lead(view)
        return self._defend(view) if view.seat == view.defender else self._throw_in(view)

    def _lead(self, view: View) -> Move:
        def reluctance(card: Card) -> int:
            plain_twins = view.hand & OF_RANK[rank_of(card)] & ~OF_SUIT[view.trump]
            twins = 0 if _is_trump(view, card) else plain_twins.bit_count() - 1
            return 2 * cost(card, view.trump) - (5 if view.stock_count else 11) * twins

        return _lay_with_twins(view, "attack", min(_cheapest_first(view), key=reluctance))

    def _defend(self, view: View) -> Move:
        covers = cheapest_covers(view.hand, view)
        passes = [move.cards[0] for move in view.legal if move.kind == "transfer"]
        passes.sort(key=lambda card: cost(card, view.trump))
        shows = [move for move in view.legal if move.kind == "show"]
        if shows and self._would_show(view, passes, covers):
            return shows[0]
        if passes and self._would_transfer(view, passes[0], covers):
            return _lay_with_twins(view, "transfer", passes[0])
        if not covers or self._would_rather_take(view, covers):
            return TAKE
        return covers[0]

    def _would_show(self, view: View, passes: list[Card], covers: list[Move]) -> bool:
        """Whether to show a trump: not if a plain card, or the last cards, can be shed instead."""
        sheds = len(covers) or len(passes)
        goes_out = not view.stock_count and sheds == view.hand.bit_count()
        return not goes_out and all(_is_trump(view, card) for card in passes)

    def _would_transfer(self, view: View, card: Card, covers: list[Move]) -> bool:
        if not _is_trump(view, card) or view.stock_count <= LATE_STOCK:
            return True
        needs_trump = not covers or any(_is_trump(view, move.cards[0]) for move in covers)
        return needs_trump and not _is_treasure(view, card)

    def _would_rather_take(self, view: View, covers: list[Move]) -> bool:
        return len(view.table) <= 2 and any(_is_treasure(view, move.cards[0]) for move in covers)

    def _throw_in(self, view: View) -> Move:
        fitting = {move.cards[0] for move in view.legal if move.cards}
        spare = [c for c in _cheapest_first(view) if c in fitting and self._can_spare(view, c)]
        return _lay(view, "attack", spare) if spare else DONE

    def _can_spare(self, view: View, card: Card) -> bool:
        if _is_trump(view, card):
            only_trumps = not view.hand & ~OF_SUIT[view.trump]
            return not view.stock_count and (only_trumps or not view.taking)
        return view.stock_count <= _MIDDLE_STOCK or rank_of(card) < _ACE


class Beginner(RulesOfThumb):
    """Knows the rules and little else: overlooks some chances, and grabs others too eagerly."""

    def choose(self, view: View) -> Move:
        move = super().choose(view)
        return RulesOfThumb().choose(view) if looks_broken(view.imagine(), move) else move

    def _slips(self, chance: float) -> bool:
        return self._random.random() < chance

    def _lead(self, view: View) -> Move:
        cards = _cheapest_first(view)
        if not view.stock_count and self._slips(0.35):
            # Cashes its best card, with no thought for what will be left.
            return _lay(view, "attack", cards[-1:])
        plain = [card for card in cards if not _is_trump(view, card)]
        card = plain[1] if len(plain) > 1 and self._slips(0.3) else cards[0]
        return _lay(view, "attack", [card])

    def _defend(self, view: View) -> Move:
        move = super()._defend(view)
        if move.kind != "beat" or not self._slips(0.5):
            return move
        # Grabs the first card that will do, though never a high trump early on.
        beats = [other for other in view.legal if other.target == move.target]
        handy = [beat for beat in beats if not _is_treasure(view, beat.cards[0])]
        return handy[int(self._random.random() * len(handy))] if handy else move

    def _would_show(self, view: View, passes: list[Card], covers: list[Move]) -> bool:
        return super()._would_show(view, passes, covers) and not (covers and self._slips(0.3))

    def _would_transfer(self, view: View, card: Card, covers: list[Move]) -> bool:
        return not _is_treasure(view, card) and not (covers and self._slips(0.3))

    def _would_rather_take(self, view: View, covers: list[Move]) -> bool:
        spent = [move.cards[0] for move in covers]
        return any(_is_treasure(view, card) and rank_of(card) == _ACE for card in spent)

    def _can_spare(self, view: View, card: Card) -> bool:
        if view.hand == 1 << card and not view.stock_count:
            return True
        if _is_trump(view, card):
            # Sees a chance to pile on, and not the ending for which the trump was needed.
            return not view.taking and not _is_treasure(view, card) and self._slips(0.4)
        return not self._slips(0.25)


def _is_trump(view: View, card: Card) -> bool:
    return suit_of(card) == view.trump


def _is_treasure(view: View, card: Card) -> bool:
    """A high trump, while the end is still far off."""
    return _is_trump(view, card) and rank_of(card) >= _QUEEN and view.stock_count > LATE_STOCK


def _cheapest_first(view: View) -> list[Card]:
    return sorted(cards_in(view.hand), key=lambda card: cost(card, view.trump))


def cheapest_covers(hand: CardSet, bout: Position | View) -> list[Move]:
    """A beat for every unbeaten card, or none if the hand cannot cover them all."""
    covers, trump = [], bout.trump
    for target in sorted(cards_in(bout.unbeaten), key=lambda card: -cost(card, trump)):
        able = cards_in(hand & bout.beaters[target])
        if not able:
            return []
        cover = min(able, key=lambda card: cost(card, trump))
        hand ^= 1 << cover
        covers.append(beats_of(target)[cover])
    return covers


def _lay_with_twins(view: View, kind: Kind, card: Card) -> Move:
    twins = cards_in(view.hand & OF_RANK[rank_of(card)] & ~OF_SUIT[view.trump] & ~(1 << card))
    return _lay(view, kind, [card, *twins])


def _lay(view: View, kind: Kind, cards: list[Card]) -> Move:
    """As many of the cards, from the first, as the rules allow in one move."""
    while len(cards) > 1 and not view.is_legal(Move(kind, tuple(cards))):
        cards = cards[:-1]
    return Move(kind, tuple(cards))
