"""Why a good move passes over the obvious one."""

from typing import Literal, NamedTuple

from ..bots.habits import cheapest_covers
from ..engine import Move, View
from ..engine.cards import OF_SUIT
from .drawbacks import drawbacks
from .prices import HIGH_CARDS, cheapest, price
from .proofs import Proofs
from .reasons import Reason, reason, reasons_for

#: These say more for a move than a slight drawback of another does.
_TELLING = {
    reason(name)["key"]
    for name in (
        *("goes_out", "draws_trump", "unbeatable", "needs_trump", "same_rank", "twin_follows"),
        *("takes_trumps", "takes_pair", "has_answers"),
    )
}


class Obvious(NamedTuple):
    move: Move
    #: With "coach.why_not." before it, the key of the question that a player would ask.
    question: Literal["beat", "cheaper", "pass", "lower", "throw"]


def obvious_instead(view: View, move: Move) -> Obvious | None:
    """What most players would do in place of `move`. None if they would do much the same."""
    if view.seat == view.defender:
        return _obvious_defence(view, move)
    playable = sum(legal.laid for legal in view.legal)
    if not playable:
        return None
    lowest = Move("attack", (cheapest(view, playable),))
    if move.kind == "done":
        return (
            None if lowest.laid & (HIGH_CARDS | OF_SUIT[view.trump]) else Obvious(lowest, "throw")
        )
    return Obvious(lowest, "lower") if _is_cheaper(view, lowest, move) else None


def _obvious_defence(view: View, move: Move) -> Obvious | None:
    covers, trumps = cheapest_covers(view.hand, view), OF_SUIT[view.trump]
    if move.form.passes_on:
        is_plain = covers and not any(cover.laid & trumps for cover in covers)
        return Obvious(covers[0], "beat") if is_plain and move.laid & trumps else None
    if passes := [m for m in view.legal if m.kind == "transfer" and not m.laid & trumps]:
        return Obvious(passes[0], "pass")
    if move.kind == "take":
        return Obvious(covers[0], "beat") if covers else None
    cheaper = (c for c in covers if c.target == move.target and _is_cheaper(view, c, move))
    return next((Obvious(cover, "cheaper") for cover in cheaper), None)


def _is_cheaper(view: View, single: Move, move: Move) -> bool:
    return price(view, single.cards[0]) < price(view, cheapest(view, move.laid))


def why_not_the_obvious(view: View, move: Move, proofs: Proofs) -> Reason | None:
    """For a good move that surprises, the question that it raises and a fact that answers it."""
    obvious = obvious_instead(view, move)
    if obvious is None:
        return None
    kept, left = proofs.after(move), proofs.after(obvious.move)
    if kept is not None and left is not None:
        if left >= kept:
            return None
        answers = [Reason(key=f"coach.drawback.{'only_draws' if left else 'loses'}", values={})]
        answers[:0] = drawbacks(view, obvious.move, move, grave_only=True)
    else:
        shared = list(reasons_for(view, obvious.move))
        answers = list(drawbacks(view, obvious.move, move, grave_only=True))
        telling = [r for r in reasons_for(view, move) if r["key"] in _TELLING and r not in shared]
        if telling and not answers:
            return telling[0]
        answers += drawbacks(view, obvious.move, move)
    return {**answers[0], "question": f"coach.why_not.{obvious.question}"} if answers else None
