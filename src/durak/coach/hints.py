"""A move to make, and one sentence of why."""

from dataclasses import dataclass, replace

from .. import bots
from ..bots import analysis
from ..bots.trained import liked_moves
from ..engine import Move, View
from .proofs import Proofs
from .reasons import Reason, reason, reasons_for, with_its_twins
from .surprises import why_not_the_obvious

_PROVEN = {1.0: "forced_win", 0.5: "holds_draw", 0.0: "lost_anyway"}
_PROOFS = [reason(name)["key"] for name in _PROVEN.values()]
_PLAINER_THAN_A_PROOF = (reason("only_move")["key"], reason("goes_out")["key"])
#: A move that gives away less chance than this is no error.
NEGLIGIBLE = 0.02


@dataclass(frozen=True, slots=True)
class Hint:
    move: Move
    why: Reason


def hint(view: View) -> Hint:
    """The Master's move for the seat to act. The same position always gets the same hint.

    The Master lays a rank card by card. Where all at once is as good, that is the hint.

    >>> from durak import Game, Rules
    >>> game = Game.from_position(Rules(), hands=[["6S", "AH"], ["7S"]], trump="H")
    >>> hint(game.view(0))
    Hint(move=<Move attack AH>, why={'key': 'coach.why.forced_win', 'values': {}})
    """
    if not view.legal:
        raise ValueError("a hint is for the seat whose turn it is")
    proofs = Proofs(view)
    advice = advise(view, proofs)
    if whole := at_once(view, advice, proofs):
        return whole
    if advice.why["key"] in (*_PROOFS, *_PLAINER_THAN_A_PROOF):
        return advice
    return Hint(advice.move, why_not_the_obvious(view, advice.move, proofs) or advice.why)


def at_once(view: View, advice: Hint, proofs: Proofs) -> Hint | None:
    """The advised card together with its twins, if that is as good."""
    has_twins = advice.why["key"] == reason("twin_follows")["key"] and view.rules.multi_card
    if not has_twins or proofs.result is not None:
        return None
    whole = with_its_twins(view, advice.move)
    cost = analysis.compare(view, advice.move, whole, least=NEGLIGIBLE).size
    return explained(view, whole, None) if cost < NEGLIGIBLE else None


def whole_defence(view: View, first: Move) -> list[Move]:
    """A cover and those that the network follows it with, if they beat all that lies there."""
    position, covers, move = view.imagine(), [], first
    while move.kind == "beat":
        covers.append(move)
        if position.unbeaten.bit_count() == 1:
            return covers
        position.apply(move)
        move = next(iter(liked_moves(position)))
    return []


def advise(view: View, proofs: Proofs) -> Hint:
    # With no clues from earlier moves, a hint, a review and the board agree on a position.
    move = bots.create("master", seed=0).choose(replace(view, history=()))
    if proofs.after(move) == proofs.result:
        return explained(view, move, proofs.result)
    # The Master's search has a budget too, and may have missed what this one found.
    proven = proofs.best_move()
    return explained(view, proven, proofs.result) if proven else explained(view, move, None)


def explained(view: View, move: Move, kept: float | None) -> Hint:
    """`kept` is the result of best play, if the move is proven to keep it."""
    fact = next(reasons_for(view, move), reason("judgement"))
    if kept is None or fact["key"] in _PLAINER_THAN_A_PROOF:
        return Hint(move, fact)
    return Hint(move, reason(_PROVEN[kept]))
