"""The verdict on one move, from what its player could know."""

from dataclasses import dataclass, replace
from itertools import filterfalse
from typing import Literal, TypeAlias

from ..bots import analysis
from ..bots.clues import Memory
from ..bots.trained import liked_moves
from ..engine import Move, View
from ..engine.cards import names_in
from ..engine.moves import Notation, parse_move
from ..engine.referee import checked
from .drawbacks import drawbacks
from .hints import NEGLIGIBLE, advise, at_once, whole_defence
from .proofs import Proofs
from .reasons import Reason, reason, reasons_for
from .surprises import why_not_the_obvious
from .trials import stake

MoveVerdict: TypeAlias = Literal["forced", "best", "good", "inaccuracy", "mistake", "blunder"]

#: The chance that a move must surely have cost to earn each name.
ERRORS: dict[MoveVerdict, float] = {"blunder": 0.2, "mistake": 0.08, "inaccuracy": NEGLIGIBLE}
#: A move that the network plays this often itself is no error, whatever looking ahead says.
_RESPECTABLE_SHARE = 0.15
_KEPT = {1.0: "coach.said.kept_win", 0.5: "coach.said.kept_draw", 0.0: "coach.said.was_lost"}
_MISSED = {1.0: "coach.said.missed_win", 0.5: "coach.said.missed_draw"}


@dataclass(frozen=True, slots=True)
class Grade:
    #: How many moves were made before this one.
    index: int
    move: Notation
    verdict: MoveVerdict
    #: For an error: what to play instead, and why.
    better: Notation | None = None
    why: Reason | None = None
    #: The chance of not being the durak before the move, a draw counting half. None if forced.
    chance: float | None = None
    #: How much less than the better move it leaves. It decides the verdict and the accuracy.
    loss: float = 0.0
    #: Whether the solver proved `chance` and `loss`. Otherwise they are estimates.
    proven: bool = False
    #: The translation key of a sentence on the verdict.
    comment: str = ""
    #: For an error: a fact that speaks against the move, and not against the better one.
    drawback: Reason | None = None
    #: For a mistake or a blunder: what it leads to.
    stake: Reason | None = None
    #: For a good move that surprises: why the obvious one is passed over.
    merit: Reason | None = None


def grade(view: View, move: Move | str) -> Grade:
    """Judge a move of the seat to act. An illegal one raises `IllegalMove`."""
    if not view.legal:
        raise ValueError("only a move of the seat to act can be graded")
    index, move = len(view.history), checked(view.imagine(), move)
    if len(view.legal) == 1:
        return Grade(index, str(move), "forced", comment="coach.why.only_move")
    proofs = Proofs(view)
    sound = Grade(index, str(move), "best", chance=chance(view, proofs), comment="coach.said.best")
    judged = _by_proof(view, move, sound, proofs) or _by_estimate(view, move, sound, proofs)
    if judged.better and not judged.proven:
        # In an ending, a third of the errors that only an estimate finds change nothing.
        thorough = Proofs(view, thorough=True)
        if proved := _by_proof(view, move, sound, thorough):
            judged, proofs = proved, thorough
    if judged.better:
        return _with_its_cost(view, move, judged, proofs)
    if judged.verdict == "best":
        return replace(judged, merit=why_not_the_obvious(view, move, proofs))
    return judged


def chance(view: View, proofs: Proofs) -> float:
    """The chance that a review shows."""
    return as_estimate(analysis.chance(view)) if proofs.result is None else proofs.result


def as_estimate(chance: float) -> float:
    """Only a proof may say 0% or 100%."""
    return round(min(max(chance, 0.01), 0.99), 3)


def verdict_on(gap: analysis.Gap) -> MoveVerdict:
    """Only the part of a loss that noise cannot explain is held against a move."""
    return next((name for name, least in ERRORS.items() if gap.size - gap.noise >= least), "good")


def _by_proof(view: View, move: Move, sound: Grade, proofs: Proofs) -> Grade | None:
    left = proofs.after(move)
    if left is None or proofs.result is None:
        return None
    sound = replace(sound, chance=proofs.result, proven=True)
    if left == proofs.result:
        return replace(sound, verdict="best" if left else "good", comment=_KEPT[left])
    advice = advise(view, proofs)
    if proofs.after(advice.move) != proofs.result:
        return None
    return replace(
        sound,
        verdict="mistake" if left else "blunder",
        better=str(advice.move),
        why=advice.why,
        loss=proofs.result - left,
        comment=_MISSED[proofs.result],
    )


def _by_estimate(view: View, move: Move, sound: Grade, proofs: Proofs) -> Grade:
    shares = liked_moves(view.imagine())
    # Whoever reads the earlier moves as the Master does is not marked down for it.
    informed = liked_moves(view.imagine(), Memory().recall(view))
    if any(_amounts_to(view, move, next(iter(liked))) for liked in (shares, informed)):
        return sound
    advice = advise(view, proofs)
    if _amounts_to(view, move, advice.move):
        return sound
    gap = analysis.compare(view, advice.move, move, least=ERRORS["inaccuracy"])
    # A move cannot give away more than there was.
    gap = gap._replace(size=min(max(gap.size, 0.0), sound.chance or 0.0))
    share = sum(share for liked, share in shares.items() if _amounts_to(view, move, liked))
    verdict = verdict_on(gap) if share < _RESPECTABLE_SHARE else "good"
    judged = replace(sound, verdict=verdict, loss=round(gap.size, 3))
    if verdict == "good":
        return replace(judged, comment="coach.said.good")
    advice = at_once(view, advice, proofs) or advice
    return replace(judged, better=str(advice.move), why=advice.why, comment="coach.said.cost")


def _with_its_cost(view: View, move: Move, error: Grade, proofs: Proofs) -> Grade:
    """A reason that is as true of the move played does not say why the other is better."""
    assert error.better is not None
    better = parse_move(error.better)
    if error.why in (shared := list(reasons_for(view, move))):
        own = (fact for fact in reasons_for(view, better) if fact not in shared)
        error = replace(error, why=next(own, reason("judgement")))
    error = replace(error, drawback=_drawback(view, move, better, proofs))
    if error.proven:
        name = "forced_loss" if error.verdict == "blunder" else "draw_at_best"
        return replace(error, stake=Reason(key=f"coach.stake.{name}", values={}))
    if error.verdict == "inaccuracy":
        return error
    points = Reason(key="coach.stake.points", values={"points": round(100 * error.loss)})
    return replace(error, stake=stake(view, move, better) or points)


def _drawback(view: View, move: Move, better: Move, proofs: Proofs) -> Reason | None:
    """A fact that also holds of a move that is proved as good as `better` is not what is wrong."""

    def gist(fact: Reason) -> tuple[str, int | str | None]:
        """Spending one trump is like spending another, but each card of an opponent is its own."""
        card = fact["values"].get("card")
        return fact["key"], None if card in names_in(view.hand) else card

    def is_harmless(fact: Reason) -> bool:
        return proofs.result is not None and any(
            gist(fact) in map(gist, drawbacks(view, other, better))
            and proofs.after(other) == proofs.result
            for other in view.legal
            if other not in (move, better)
        )

    return next(filterfalse(is_harmless, drawbacks(view, move, better)), None)


def _amounts_to(view: View, move: Move, model: Move) -> bool:
    """The same cards or covers in any order or, when adding to a take, the first few of them."""
    if move.kind != model.kind:
        return False
    if move.target != model.target:
        return move in whole_defence(view, model)
    return not move.laid & ~model.laid if view.taking else move.laid == model.laid
