"""The two top levels: the network, with search where it pays."""

import math
from dataclasses import dataclass, replace
from random import Random

from ..engine import Move, Position, View
from ..engine.cards import OF_RANK, OF_SUIT, RANKS, cards_in, set_of
from .appearances import looks_broken
from .clues import Clues, Memory
from .endgame import CIRCLING, Endgame
from .lookahead import Lookahead, pick
from .network import Opinion
from .options import move_of, sensible_options
from .solver import is_endgame


@dataclass(frozen=True)
class Style:
    #: The chance of losing track of a plain card below the king. Who forgets also reads no clues.
    forgetfulness: float
    #: Whether it picks among the natural moves by the network's shares, not always its favourite.
    whimsical: bool
    solver_nodes: int
    readings: int


STYLES = {
    "strong": Style(forgetfulness=0.7, whimsical=True, solver_nodes=500, readings=0),
    "master": Style(forgetfulness=0, whimsical=False, solver_nodes=40_000, readings=150),
}

#: With more in the stock than this, the luck of the draw drowns what looking ahead could show.
_SEARCH_STOCK = 4
#: A move is looked into if it has this share, and must gain this much chance for each factor of e
#: by which it is less liked.
_WORTH_A_LOOK = 0.03
_MOST_LOOKED_INTO = 3
_TRUST = 0.02
_FORGETTABLE = sum(OF_RANK[: RANKS.index("K")])


class TrainedBot:
    def __init__(self, style: Style, seed: int | None = None) -> None:
        self._style = style
        self._random = Random(seed)
        self._memory = Memory()

    def choose(self, view: View) -> Move:
        if len(view.legal) == 1:
            return view.legal[0]
        position = self._recall(view).imagine()
        endgame = Endgame(position, self._style.solver_nodes) if is_endgame(position) else None
        clues = None if self._style.forgetfulness else self._memory.recall(view)
        move = self._decide(position, clues, endgame, self._style.readings)
        if not (view.taking and view.rules.multi_card):
            return move
        # Nothing new is learnt while adding to a take, so all those cards go down at once.
        cards = move.cards
        while move.cards:
            position.act(move)
            if position.turn != view.seat:
                break
            move = self._decide(position, clues, endgame, readings=0)
            cards += move.cards
        return Move("attack", cards) if cards else move

    def _decide(
        self, position: Position, clues: Clues | None, endgame: Endgame | None, readings: int
    ) -> Move:
        shares = liked_moves(position, clues)
        if self._style.whimsical:
            shares = {move: s for move, s in shares.items() if not looks_broken(position, move)}
        if endgame:
            best = endgame.best_moves(position, list(shares))
            shares = {move: shares[move] for move in best if move in shares}
            if len(best) == 1 or not shares:
                return best[0]
        moves = list(shares)
        if self._style.whimsical or position.takes_in_a_row >= 2 * CIRCLING:
            return moves[pick(list(shares.values()), self._random.random())]
        moves = [m for m in moves[:_MOST_LOOKED_INTO] if shares[m] >= _WORTH_A_LOOK] or moves[:1]
        readings = _readings_worth_it(position, readings)
        if len(moves) == 1 or not readings:
            return moves[0]
        assert position.turn is not None
        chances = Lookahead(position, position.turn, self._random, clues).chances(moves, readings)
        merits = [c + _TRUST * _rough_log(shares[m]) for m, c in zip(moves, chances, strict=True)]
        return moves[merits.index(max(merits))]

    def _recall(self, view: View) -> View:
        """The view as remembered: forgotten cards are mixed up with those never seen."""
        if not self._style.forgetfulness:
            return view
        random = self._random.random
        gone = (view.discard | sum(view.known)) & ~view.hand & _FORGETTABLE & ~OF_SUIT[view.trump]
        forgotten = set_of(card for card in cards_in(gone) if random() < self._style.forgetfulness)
        hazy = cards_in(forgotten | view.unseen & _FORGETTABLE & ~OF_SUIT[view.trump])
        hazy.sort(key=lambda _: random())
        discard = view.discard & ~forgotten | set_of(hazy[: (view.discard & forgotten).bit_count()])
        return replace(view, discard=discard, known=tuple(k & ~forgotten for k in view.known))


def liked_moves(position: Position, clues: Clues | None = None) -> dict[Move, float]:
    """The moves that the network considers, best liked first, with shares that add up to one."""
    options = sensible_options(position)
    if options.bit_count() == 1:
        return {move_of(position, options.bit_length() - 1): 1.0}
    liked = Opinion(position, clues).preferences(options)
    return {move_of(position, option): share for option, share in liked}


def is_late_duel(position: Position) -> bool:
    """Whether two are left, with so little in the stock that Master searches."""
    return len(position.seating.in_game) == 2 and len(position.stock) <= _SEARCH_STOCK


def _readings_worth_it(position: Position, most: int) -> int:
    """Looking ahead pays late in a duel and among three with no stock.

    Three do it oftener, and two with no stock have already spent the solver's nodes.
    """
    if not position.stock:
        return {2: most * 2 // 5, 3: most * 3 // 10}.get(len(position.seating.in_game), 0)
    return most if is_late_duel(position) else 0


def _rough_log(x: float) -> float:
    """Within 0.05 of `math.log`, whose last digit differs between platforms."""
    fraction, exponent = math.frexp(x)
    return 0.693 * (exponent + 2 * fraction - 2)
