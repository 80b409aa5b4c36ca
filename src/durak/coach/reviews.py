"""One seat's game as a whole: every move graded, the accuracy and the turning point."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import TypedDict

from ..bots.scoring import SCORES
from ..engine import Game, Move, Seat, View
from ..engine.data import Fields, fields_of
from ..engine.results import result_for
from ..engine.start import check_seat
from .grading import ERRORS, Grade, as_estimate, grade

#: A move that gives away this much chance scores half of a faultless one.
_HALF_MARKS = 0.025
#: A smaller change of chances turns nothing.
_LEAST_SWING = 0.1


@dataclass(frozen=True, slots=True)
class TurningPoint:
    #: The move at which the game turned, or after which it did.
    index: int
    before: float
    after: float
    #: Whether that move was to blame, rather than the cards or the other players.
    own_error: bool


class ReviewDict(TypedDict):
    moves: list[Fields[Grade]]
    result: float | None
    accuracy: int | None
    chances: list[float]
    turning_point: Fields[TurningPoint] | None


@dataclass(frozen=True, slots=True)
class Review:
    moves: Sequence[Grade]
    #: 1, a half or 0. None if the cards did not decide it.
    result: float | None

    @property
    def accuracy(self) -> int | None:
        """From 0 to 100, over the choices that could matter. None if there were none."""
        marks = [_HALF_MARKS / (_HALF_MARKS + move.loss) for move in self.moves if move.chance]
        return round(100 * math.fsum(marks) / len(marks)) if marks else None

    @property
    def chances(self) -> list[float]:
        """The chance before each choice, and then the result.

        A game with no result whose last choice was an error ends on the chance after that error.
        """
        choices = self._choices
        series = [move.chance or 0.0 for move in choices]
        if self.result is not None:
            series.append(self.result)
        elif choices and (last := choices[-1]).verdict in ERRORS:
            left = series[-1] - last.loss
            series.append(left if last.proven else as_estimate(left))
        return series

    @property
    def turning_point(self) -> TurningPoint | None:
        """A step of `chances`: the widest fall after a mistake, or else the widest swing."""
        steps = list(zip(self._choices, pairwise(self.chances), strict=False))
        falls = [
            TurningPoint(move.index, before, after, own_error=True)
            for move, (before, after) in reversed(steps)
            if move.verdict in ("mistake", "blunder") and after < before and self.result != 1
        ]
        swings = [TurningPoint(move.index, *step, own_error=False) for move, step in steps]
        for points, width in ((falls, _fall), (swings, self._width)):
            widest = max(points, key=width, default=None)
            if widest and round(width(widest), 3) >= _LEAST_SWING:
                return widest
        return None

    @property
    def _choices(self) -> list[Grade]:
        return [move for move in self.moves if move.chance is not None]

    def _width(self, swing: TurningPoint) -> float:
        """How far a step of the chances leads towards the result."""
        fall = _fall(swing)
        return -fall if self.result == 1 else fall if self.result == 0 else abs(fall)

    def to_dict(self) -> ReviewDict:
        turning_point = self.turning_point
        return {
            "moves": [fields_of(move) for move in self.moves],
            "result": self.result,
            "accuracy": self.accuracy,
            "chances": self.chances,
            "turning_point": fields_of(turning_point) if turning_point else None,
        }


def _fall(point: TurningPoint) -> float:
    return point.before - point.after


def review(game: Game, seat: Seat) -> Review:
    """Grade every move that `seat` has made. The game need not be over."""
    seat = check_seat(game.rules, "the seat to review", seat)
    return Review([grade(view, move) for view, move in turns(game, seat)], result_of(game, seat))


def turns(game: Game, seat: Seat) -> Iterator[tuple[View, Move]]:
    """Each move of `seat`, with the view that it was made from."""
    seat = check_seat(game.rules, "the seat to review", seat)
    replay = game.rewound()
    for mover, move in game.history:
        if mover == seat:
            yield replay.view(seat), move
        replay.play(move)


def result_of(game: Game, seat: Seat) -> float | None:
    """The seat's result, if known. Going out is a win, unless a partner still plays."""
    result = result_for(game.position(), seat)
    return None if result is None else SCORES[result]
