"""A player's own error, set again as a puzzle of one move. It shows only what they could know."""

from ..coach import grade
from ..coach.counting import count_cards, is_counted
from ..coach.hints import advise
from ..coach.proofs import Proofs
from ..coach.reasons import Reason
from ..engine import Seat
from ..engine.data import Unchecked
from ..engine.moves import Notation
from .coaching import game_before
from .exercises import ExerciseOpening, ExerciseTurn, asking_frame, words
from .match import Match


def start(record: Unchecked, index: int) -> ExerciseOpening:
    """The position before move `index` of a game."""
    match, seat = _seated(record, index)
    view = match.game.view(seat)
    proofs = Proofs(view)
    frame = asking_frame(match, seat, [], open_hands=is_counted(view))
    goal = {1.0: "win", 0.5: "draw"}.get(proofs.result or 0, "best")
    return ExerciseOpening(
        position=frame,
        frame=frame,
        moves=[],
        state="asking",
        says=[
            words(f"mistakes.task.{goal}"),
            words("mistakes.counted" if is_counted(view) else "mistakes.remembered"),
        ],
        best=str(advise(view, proofs).move),
        count=count_cards(view),
        refutation=None,
    )


def play(record: Unchecked, index: int, move: Notation) -> ExerciseTurn:
    """Any move that a review would not call an error is right. An illegal one raises."""
    match, seat = _seated(record, index)
    view = match.game.view(seat)
    judged = grade(view, move)
    # What follows the move itself would show the stock to a player who is about to try again.
    laying = match.play(seat, move)[:1]
    frame = match.frame(seat, laying, open_hands=is_counted(view))
    frame |= {"board": frame["steps"][0]["board"], "choices": None, "outcome": None}
    says: list[Reason | None]
    if judged.better:
        again = judged.move == record["moves"][index]
        says = [words(f"mistakes.{'again' if again else 'wrong'}"), judged.drawback, judged.stake]
    else:
        says = [words("mistakes.right"), judged.merit or words(judged.comment)]
    return ExerciseTurn(
        frame=frame,
        moves=[judged.move],
        state="wrong" if judged.better else "solved",
        says=[sentence for sentence in says if sentence],
        best=None,
        count=None,
        refutation=None,
    )


def _seated(record: Unchecked, index: int) -> tuple[Match, Seat]:
    game, seat = game_before(record, index)
    match = Match(f"mistake-{index}", game, Match.from_record(record).players)
    for mover, move in game.history:
        match.play(mover, move)
    return match, seat
