"""Manners of play: tastes that pick among the moves that a level finds reasonable.

A manner says whether a move is to its taste. Like a bot, it knows only the view.
"""

from collections.abc import Callable, Iterator
from typing import TypeAlias

from ..engine import Move, Position, View
from ..engine.cards import OF_RANK, OF_SUIT, RANKS, rank_of, suit_of, whole_deck
from . import create
from .appearances import looks_broken
from .baselines import cost
from .habits import LATE_STOCK
from .options import move_of, options_in, sensible_options

Manner: TypeAlias = Callable[[View, Move], bool]

_JACK, _QUEEN = RANKS.index("J"), RANKS.index("Q")
#: A trained level lets its manner pick a move to which the network gives at least this share.
_LEAST_SHARE = {"strong": 0.001, "master": 0.02}
#: After so many takes in a row a game may be going round, and a whim must not keep it so.
_STALLING = 4


class ManneredBot:
    """Plays the move of its level, unless only another reasonable one is to its taste."""

    def __init__(self, level: str, manner: Manner, seed: int | None = None) -> None:
        self._level, self._manner, self._bot = level, manner, create(level, seed)

    def choose(self, view: View) -> Move:
        move = self._bot.choose(view)
        if _is_in_earnest(view, move) or self._manner(view, move):
            return move
        position = view.imagine()
        natural = (m for m in self._reasonable(view, position) if not looks_broken(position, m))
        return next((other for other in natural if self._manner(view, other)), move)

    def _reasonable(self, view: View, position: Position) -> Iterator[Move]:
        """Best first."""
        if self._level in _LEAST_SHARE:
            # Imported on first use, as in `create`.
            from .trained import liked_moves

            shares = liked_moves(position)
            return (move for move in shares if shares[move] >= _LEAST_SHARE[self._level])
        moves = [move_of(position, option) for option in options_in(sensible_options(position))]
        laying = sorted((m for m in moves if m.cards), key=lambda m: cost(m.cards[0], view.trump))
        # Nobody gives a high trump away on a whim.
        cheap = [m for m in laying if not _lays_trump(view, m) or rank_of(m.cards[0]) < _QUEEN]
        return iter([*cheap, *(move for move in moves if not move.cards)])


def _is_in_earnest(view: View, move: Move) -> bool:
    """Whether manners are put aside: for the last duel, for going out, or for lack of a choice."""
    ending = not view.stock_count and (len(view.in_game) == 2 or move.laid == view.hand)
    return ending or len(view.legal) == 1 or view.takes_in_a_row >= _STALLING


def _lays_trump(view: View, move: Move) -> bool:
    return bool(move.laid & OF_SUIT[view.trump])


def leads_pairs(view: View, move: Move) -> bool:
    """Leads a rank of which it holds two plain cards."""
    if view.table:
        return True
    return (view.hand & OF_RANK[rank_of(move.cards[0])] & ~OF_SUIT[view.trump]).bit_count() > 1


def leads_trumps(view: View, move: Move) -> bool:
    """Leads a small trump, if it has another."""
    if view.table or (view.hand & OF_SUIT[view.trump]).bit_count() < 2:
        return True
    return _lays_trump(view, move) and rank_of(move.cards[0]) < _JACK


def spares_the_defender(view: View, move: Move) -> bool:
    """Throws in no picture card, and nothing at all after a take."""
    if not view.table or move.kind != "attack":
        return True
    return not view.taking and all(rank_of(card) < _JACK for card in move.cards)


def leads_pictures(view: View, move: Move) -> bool:
    """Leads a plain jack or queen."""
    if view.table:
        return True
    return _JACK <= rank_of(move.cards[0]) <= _QUEEN and not _lays_trump(view, move)


def hoards_trumps(view: View, move: Move) -> bool:
    """Takes a small bout rather than spend a trump on it, until the stock runs low."""
    return len(view.table) > 2 or view.stock_count <= LATE_STOCK or not _lays_trump(view, move)


def loves_to_transfer(view: View, move: Move) -> bool:
    """Answers a card with one of its rank: by a transfer or, failing the rule, with the trump."""
    if view.rules.variant == "perevodnoy" or move.target is None:
        return move.form.passes_on
    return rank_of(move.cards[0]) == rank_of(move.target)


def piles_on(view: View, move: Move) -> bool:
    """Throws in whatever fits."""
    return move.kind != "done"


def never_takes(view: View, move: Move) -> bool:
    return move.kind != "take"


def matches_ranks(view: View, move: Move) -> bool:
    """Beats with a rank that is on the table already, which lets nothing new be thrown in."""
    if view.seat != view.defender:
        return True
    return move.kind == "beat" and bool(view.on_table & OF_RANK[rank_of(move.cards[0])])


def presses_a_suit(view: View, move: Move) -> bool:
    """Leads the suit of the last plain card that the defender had to trump."""
    if view.table:
        return True
    trumped = (
        suit_of(made.target)
        for seat, made in reversed(view.history)
        if seat == view.defender
        and made.target is not None
        and suit_of(made.target) != suit_of(made.cards[0])
    )
    return suit_of(move.cards[0]) == next(trumped, None)


def keeps_queens(view: View, move: Move) -> bool:
    return not move.laid & OF_RANK[_QUEEN]


def hunts_epaulettes(view: View, move: Move) -> bool:
    """Keeps the deck's lowest rank for the last bout."""
    deck = whole_deck(view.rules.deck)
    return not move.laid & next(rank for rank in OF_RANK if rank & deck)
