"""The moves of a position, ranked by the chance that each leaves."""

import math
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from random import Random
from typing import TypedDict

from ..bots import analysis
from ..bots.endgame import after, moves_of, without_repeats
from ..bots.habits import cheapest_covers
from ..bots.lookahead import Lookahead
from ..bots.scoring import SCORES
from ..bots.solver import Solver, TooHardError, is_endgame
from ..bots.trained import liked_moves
from ..engine import Move, Position, View
from ..engine.moves import Notation
from ..engine.results import result_for
from ..engine.sketch import Sketch
from .grading import as_estimate
from .hints import hint, whole_defence

#: The solver's nodes for one move, and for all of them.
_NODES_A_MOVE, _NODES = 60_000, 200_000
#: The network's readings for one move, and for all of them.
_READINGS_A_MOVE, _READINGS = 120, 720
#: How many ways the gaps of a sketch are filled.
GUESSES = 12


class RankedMoveDict(TypedDict):
    move: Notation
    chance: float
    proven: bool


@dataclass(frozen=True, slots=True)
class RankedMove:
    move: Move
    #: The chance of not being the durak after it, a draw counting half.
    chance: float
    #: Whether `chance` is the proven result of best play (1, a half or 0), and no estimate.
    proven: bool = False

    def to_dict(self) -> RankedMoveDict:
        return {"move": str(self.move), "chance": self.chance, "proven": self.proven}


def analyse(view: View) -> list[RankedMove]:
    """The moves worth considering, best first. There are none off turn.

    The first is the hint, unless the solver proves another better. The same position always gets
    the same answer, however it came about.

    >>> analyse(View.from_text("trump H; stock 0; hand 6S AH; others 7S"))
    [RankedMove(move=<Move attack AH>, chance=1.0, proven=True), RankedMove(move=<Move attack 6S>, \
chance=0.0, proven=True)]
    """
    if not view.legal:
        return []
    view = replace(view, history=())
    position = view.imagine()
    every = moves_of(position) if is_endgame(position) else []
    best = hint(view).move
    defence = whole_defence(view, best)
    moves = without_repeats([best, *defence, *liked_moves(position), *_covers(view), *every])
    proofs = _prove(position, moves)
    unproven = [move for move in moves if move not in proofs]
    estimates = _play_out(view, unproven, _readings(unproven), Random(0)) if unproven else {}
    if best in estimates:
        # The order of a defence's covers changes nothing.
        estimates |= {cover: estimates[best] for cover in defence if cover in estimates}
        estimates = _beside(best, analysis.chance(view), estimates)
    elif proofs[best]:
        estimates = {move: min(own, proofs[best]) for move, own in estimates.items()}
    return _ranked(moves, estimates, proofs)


def analyse_sketch(sketch: Sketch) -> list[RankedMove]:
    """As `analyse`, on average over ways to fill the gaps. A guess never makes a proof."""
    if sketch.is_whole or not sketch.view.legal:
        return analyse(sketch.view)
    random = Random(0)
    views = [sketch.guess(random) for _ in range(GUESSES)]
    shares = _mean([liked_moves(view.imagine()) for view in views])
    liked = sorted(shares, key=lambda move: -shares[move])
    defence = whole_defence(views[0], liked[0])
    moves = without_repeats([liked[0], *defence, *liked, *_covers(views[0])])
    readings = _readings(moves) // GUESSES
    estimates = _mean([_play_out(view, moves, readings, random) for view in views])
    estimates |= dict.fromkeys(defence, estimates[moves[0]])
    # With a stock, the luck of the draw drowns what playing out could add to the network's choice.
    if sketch.view.stock_count:
        chance = math.fsum(map(analysis.chance, views)) / GUESSES
        estimates = _beside(moves[0], chance, estimates)
    return _ranked(moves, estimates, _decided_at_once(views[0].imagine(), moves))


def _covers(view: View) -> list[Move]:
    """The network answers the cards in a fixed order, and a player may begin with any."""
    return cheapest_covers(view.hand, view) if view.turn == view.defender else []


def _decided_at_once(position: Position, moves: Sequence[Move]) -> dict[Move, float]:
    """The moves that end the seat's game. Only the sizes of the hands bear on that."""
    assert position.turn is not None
    results = {move: result_for(after(position, move), position.turn) for move in moves}
    return {move: SCORES[result] for move, result in results.items() if result}


def _prove(position: Position, moves: Sequence[Move]) -> dict[Move, float]:
    assert position.turn is not None
    proofs = _decided_at_once(position, moves)
    if is_endgame(position):
        solver, left = Solver(position, 0), _NODES
        for move in moves:
            solver.nodes = allowed = min(left, _NODES_A_MOVE)
            with suppress(TooHardError):
                proofs[move] = solver.outcome(after(position, move), position.turn)
            left -= allowed - max(solver.nodes, 0)
    return proofs


def _readings(moves: Sequence[Move]) -> int:
    return min(_READINGS_A_MOVE * len(moves), _READINGS)


def _play_out(
    view: View, moves: Sequence[Move], readings: int, random: Random
) -> dict[Move, float]:
    chances = Lookahead(view.imagine(), view.seat, random).chances(moves, readings)
    return dict(zip(moves, chances, strict=True))


def _mean(samples: Sequence[Mapping[Move, float]]) -> dict[Move, float]:
    moves = dict.fromkeys(move for sample in samples for move in sample)
    return {
        move: math.fsum(sample.get(move, 0) for sample in samples) / len(samples) for move in moves
    }


def _beside(best: Move, chance: float, estimates: Mapping[Move, float]) -> dict[Move, float]:
    """`best` keeps the position's `chance`, and each other move has that less what it gives away.

    Playing out is too noisy to overrule the Master, so a move that seems to gain is shown as equal.
    """
    return {move: chance - max(estimates[best] - own, 0) for move, own in estimates.items()}


def _ranked(
    moves: Sequence[Move], estimates: Mapping[Move, float], proofs: Mapping[Move, float]
) -> list[RankedMove]:
    ranked = [
        RankedMove(move, proofs[move], proven=True)
        if move in proofs
        else RankedMove(move, as_estimate(estimates[move]))
        for move in moves
    ]
    return sorted(ranked, key=lambda each: -each.chance)
