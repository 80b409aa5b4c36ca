"""What the result of a game is worth to a seat."""

from ..engine import Position, Seat
from ..engine.results import result_for

SCORES = {"won": 1.0, "drawn": 0.5, "lost": 0.0}


def score(position: Position, seat: Seat) -> float:
    """In a finished game: 0 to the durak, a half to those who drew, else 1."""
    result = result_for(position, seat)
    assert result is not None
    return SCORES[result]
