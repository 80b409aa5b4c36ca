"""What is kept of a review, so that a player's games can be added up and their errors set again."""

from typing import TypedDict

from ..engine import Game, View
from ..engine.moves import parse_move
from .counting import is_counted
from .grading import Grade, MoveVerdict
from .habits import Habit, habit_of
from .reviews import Review

NOTES_FORMAT = 1
#: Nobody works out an ending of more cards than this at the table.
MOST_CARDS_TO_SOLVE = 12


class NotedError(TypedDict):
    #: How many moves were made before it.
    index: int
    verdict: MoveVerdict
    loss: float
    habit: Habit
    #: Whether it makes a fair puzzle.
    puzzle: bool


class Notes(TypedDict):
    format: int
    accuracy: int | None
    #: How many choices the accuracy rests on.
    choices: int
    errors: list[NotedError]


def notes_on(game: Game, review: Review) -> Notes:
    errors = []
    for grade in review.moves:
        if grade.better:
            view = game.rewound(grade.index).view(game.history[grade.index][0])
            errors.append(
                NotedError(
                    index=grade.index,
                    verdict=grade.verdict,
                    loss=grade.loss,
                    habit=habit_of(view, parse_move(grade.move), parse_move(grade.better)),
                    puzzle=is_fair_puzzle(view, grade),
                )
            )
    choices = sum(bool(grade.chance) for grade in review.moves)
    return Notes(format=NOTES_FORMAT, accuracy=review.accuracy, choices=choices, errors=errors)


def is_fair_puzzle(view: View, error: Grade) -> bool:
    """A large error, whose answer a person can find from what the view shows.

    An ending must be proved, and small. Before that, the coach must be able to name the harm.
    """
    if error.verdict not in ("mistake", "blunder"):
        return False
    if is_counted(view):
        cards = sum(view.counts) + view.on_table.bit_count()
        return error.proven and cards <= MOST_CARDS_TO_SOLVE
    is_shown = error.stake is not None and error.stake["key"] != "coach.stake.points"
    return is_shown or error.drawback is not None
