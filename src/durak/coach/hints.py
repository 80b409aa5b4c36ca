"""A move to make, and one sentence of why."""

from dataclasses import dataclass, replace

from .. import bots
from ..bots import analysis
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
    if advice.why["key"] == reason("twin_follows")["key"] and view.rules.multi_card:
        whole = with_its_twins(view, advice.move)
        if proofs.result is None and _is_as_good(view, whole, advice.move):
            return explained(view, whole, None)
    if advice.why["key"] in (*_PROOFS, *_PLAINER_THAN_A_PROOF):
        return advice
    return Hint(advice.move, why_not_the_obvious(view, advice.move, proofs) or advice.why)


def _is_as_good(view: View, move: Move, model: Move) -> bool:
    return analysis.compare(view, model, move, least=NEGLIGIBLE).size < NEGLIGIBLE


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
