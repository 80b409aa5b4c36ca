"""Moves made for any side from a sketch. What nobody has named stays unknown for as long as it can.

Another seat may play any card that it could hold, and is then known to have held it. Only what the
viewer draws from the stock has to be settled, and that is done by lot.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from random import Random
from typing import Self

from ...coach.counting import may_hold, must_hold
from ...engine import IllegalMove, Move, Position, Refusal, View, referee
from ...engine.cards import ONLY, CardSet, set_of
from ...engine.faults import PositionError
from ...engine.moves import parse_move
from ...engine.sketch import Sketch
from ..steps import Step
from .frames import narrator_of, start_at


@dataclass(frozen=True, slots=True)
class Node:
    """A position of a line."""

    sketch: Sketch
    #: Whether any card on the way here went where it did by lot, and those that the viewer drew.
    by_lot: bool = False
    drawn: CardSet = 0
    #: The move that led here, the node that it was made from, and what it did.
    move: Move | None = None
    parent: Self | None = None
    steps: Sequence[Step] = ()
    depth: int = 0

    def after(self, text: str) -> Self:
        """The next node. A move that the seat to act cannot have made raises `IllegalMove`."""
        move = parse_move(text)
        sketch, random = _holding(self.sketch, move), Random(self.depth)
        position = sketch.deal(random)
        referee.checked(position, move)
        view, unnamed_discard = sketch.view, position.discard & sketch.view.unseen
        steps = narrator_of(position).tell(position, move)

        drawn = position.hands[view.seat] & view.unseen
        # Under `swap_trump` anybody's draw may change the card under the stock.
        lowest = ONLY[view.rules.lowest_trump(view.trump)] if view.rules.swap_trump else 0
        may_exchange = len(position.stock) < view.stock_count and lowest & view.unseen
        by_lot = bool(may_exchange) or drawn not in (0, view.unseen)
        return type(self)(
            _seen_after(sketch, position, unnamed_discard),
            self.by_lot or by_lot,
            self.drawn | (drawn if by_lot else 0),
            move,
            self,
            steps,
            self.depth + 1,
        )

    def movers_sketch(self) -> Sketch | None:
        """The position as the seat to act sees it, if that seat's whole hand is known."""
        view = self.sketch.view
        if view.turn in (None, view.seat):
            return None if view.turn is None else self.sketch
        assert view.turn is not None
        hand = must_hold(view, view.turn)
        if hand.bit_count() < view.counts[view.turn]:
            return None
        in_play = (self.sketch.in_play | view.hand & ~view.known[view.seat]) & ~hand
        return Sketch.checked(replace(view, seat=view.turn, hand=hand), in_play)

    def possible_moves(self) -> list[Move]:
        """Every move of at most one card that the seat to act may have."""
        view = self.sketch.view
        if view.turn is None or view.turn == view.seat:
            return list(view.legal)
        position = self.sketch.deal(Random(0))
        position.hands[view.turn] = may_hold(view, view.turn)
        return [move for move in referee.legal_moves(position) if self._allows(move)]

    def longer_moves(self) -> Iterator[Move]:
        """The last move with one card more, if it was another seat's."""
        move, parent = self.move, self.parent
        if move and parent and move.form.several and not parent.sketch.view.legal:
            for single in parent.possible_moves():
                if single.kind == move.kind and not single.laid & move.laid:
                    longer = Move(move.kind, move.cards + single.cards)
                    if parent._allows(longer):
                        yield longer

    def _allows(self, move: Move) -> bool:
        try:
            return referee.is_legal(_holding(self.sketch, move).deal(Random(0)), move)
        except IllegalMove:
            return False


def _holding(sketch: Sketch, move: Move) -> Sketch:
    """The sketch in which the seat to act is known to hold the cards that its move names."""
    view = sketch.view
    if view.turn is None or view.turn == view.seat:
        return sketch
    known = list(view.known)
    known[view.turn] |= set_of(move.cards)
    refused = IllegalMove(f"cannot play '{move}': {Refusal.NOT_IN_HAND}", Refusal.NOT_IN_HAND)
    too_many = known[view.turn].bit_count() > view.counts[view.turn]
    if too_many or known[view.turn] & ~may_hold(view, view.turn):
        raise refused
    try:
        return Sketch.checked(replace(view, known=tuple(known)), sketch.in_play & ~sum(known))
    except PositionError:
        raise refused from None


def _seen_after(sketch: Sketch, position: Position, unnamed_discard: CardSet) -> Sketch:
    """What the viewer knows of `position`, which is a deal of `sketch` one move later."""
    before = sketch.view
    view = View.of(before.seat, position, start_at(position), ())
    view = replace(
        view,
        discard=view.discard & ~unnamed_discard,
        lowest_trump=before.lowest_trump,
        in_stock=before.in_stock if before.in_stock in position.stock[:-1] else None,
    )
    if sketch.lacks_trump_card:
        # The card that stood in for it must not become known, wherever it has gone.
        known = tuple(cards & ~before.unseen for cards in view.known)
        view = replace(view, trump_card=None, known=known)
    return Sketch.checked(view, sketch.in_play & view.unseen)
