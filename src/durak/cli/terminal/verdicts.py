"""A review in words: a line for each choice, and under an error what was better, and why."""

from ... import coach
from ...coach import Grade, Review, lines
from ...coach.reasons import Reason
from ...coach.reviews import result_of, turns
from ...engine import Game, Move, Seat, View
from ...engine.moves import parse_move
from .drawing import move_text
from .screen import Screen
from .words import Words

_STYLES = {"best": "green", "inaccuracy": "yellow", "mistake": "red", "blunder": "bold red"}
_BAR = 10


def show_review(screen: Screen, game: Game, seat: Seat) -> None:
    """Each line is shown as soon as its move is graded."""
    words, grades = screen.words, []
    choices = [(view, move) for view, move in turns(game, seat) if len(view.legal) > 1]
    if not choices:
        screen.say(words("coach.review.no_choices"))
        return
    screen.say(words("coach.review.chart"), "bold")
    width = max(len(_move_text(words, view, move)) for view, move in choices)
    for view, move in choices:
        grades.append(coach.grade(view, move))
        _show_grade(screen, view, grades[-1], width)
        if grades[-1].stake:
            _show_alternatives(screen, view, grades[-1])
            _show_punishment(screen, game.rewound(grades[-1].index), grades[-1])
    review = Review(grades, result_of(game, seat))
    screen.say()
    if turn := review.turning_point:
        key = f"coach.review.turning.{'error' if turn.own_error else 'swing'}"
        story = words(key, before=_percent(turn.before), after=_percent(turn.after))
        screen.say(f"{words('coach.review.turning')}: {turn.index + 1}. {story}")
    if review.accuracy is not None:
        screen.say(words("coach.review.accuracy.value", accuracy=review.accuracy), "bold")


def _show_grade(screen: Screen, view: View, grade: Grade, width: int) -> None:
    """Moves are numbered from 1, as `durak replay` has them."""
    words, chance = screen.words, grade.chance or 0.0
    played = _move_text(words, view, parse_move(grade.move))
    lead = f"{grade.index + 1:4}. {_percent(chance):3}% {'▮' * round(chance * _BAR):{_BAR}} "
    line = screen.styled(f"{lead}{played:{width}}  ")
    verdict = words(f"coach.verdict.{grade.verdict}")
    screen.say(line + screen.styled(verdict, _STYLES.get(grade.verdict, "")))
    if grade.better and grade.why:
        better = _move_text(words, view, parse_move(grade.better))
        story = grade.drawback, Reason(key=grade.comment, values={}), grade.stake
        screen.say(f"      {' '.join(words.reason(reason) for reason in story if reason)}")
        screen.say(f"      {words('coach.review.better')}: {better}. {words.reason(grade.why)}")
    elif grade.merit:
        screen.say(f"      {words.reason(grade.merit)}")


def _show_alternatives(screen: Screen, view: View, error: Grade) -> None:
    words = screen.words
    ranked = [
        f"{_move_text(words, view, parse_move(each['move']))} "
        f"{'' if each['proven'] else '~'}{_percent(each['chance'])}%"
        for each in lines.alternatives(view, error)[: lines.BEST_MOVES]
    ]
    screen.say(f"      {words('coach.explain.best')}: {'; '.join(ranked)}")


def _show_punishment(screen: Screen, before: Game, error: Grade) -> None:
    assert before.turn is not None
    words, seat, made = screen.words, before.turn, []
    game, cards = lines.telling_deal(before, error)
    line = lines.played_on(game, parse_move(error.move))
    ending = lines.ending_of(line, seat), lines.beside_the_better(game, error, line)
    for mover, move in line.history[len(game.history) :]:
        text = _move_text(words, game.view(mover), move)
        made.append(text if mover == seat else f"({text})")
        game.play(move)
    story = words("terminal.line", moves=", ".join(made))
    screen.say(f"      {story} {' '.join(words.reason(each) for each in ending if each)}")
    if cards != "counted":
        screen.say(f"      {words(f'coach.line.{cards}')}", "dim")


def _move_text(words: Words, view: View, move: Move) -> str:
    return move_text(words, view.to_dict(), move, teams=view.rules.teams)


def _percent(chance: float) -> int:
    return round(100 * chance)
