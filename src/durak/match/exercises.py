"""What the page is told of a position that asks for the right move: a lesson's, or an old error's.

Nothing is stored. The page says which position it shows, and which moves have been made.
"""

from typing import Literal, TypedDict

from ..coach.counting import CardCount
from ..coach.reasons import Reason
from ..engine import Seat
from ..engine.moves import Notation
from .choices import choices_in
from .match import Frame, Match
from .steps import Step


class ExerciseTurn(TypedDict):
    """Where things stand once a move has been judged, and answered."""

    frame: Frame
    #: Everyone's moves so far.
    moves: list[Notation]
    state: Literal["asking", "wrong", "solved"]
    #: What the coach says, a sentence at a time.
    says: list[Reason]
    #: While it is asking: a right move, and where each card is known to be.
    best: Notation | None
    count: CardCount | None
    #: After a wrong move: the rest of the game, if it can be shown.
    refutation: Frame | None


class ExerciseOpening(ExerciseTurn):
    #: The table before the steps of `frame`.
    position: Frame


def words(key: str) -> Reason:
    return Reason(key=key, values={})


def asking_frame(match: Match, seat: Seat, steps: list[Step], *, open_hands: bool) -> Frame:
    """A frame with the seat's choices, which a frame with open hands otherwise lacks."""
    choices = choices_in(match.game.position()) if match.turn == seat else None
    return match.frame(seat, steps, open_hands=open_hands) | {"choices": choices}
