"""Lessons in strategy at the table. Each is played to the end, against perfect opponents."""

from collections.abc import Sequence

from ..bots.cast import CHARACTERS
from ..coach.counting import count_cards
from ..coach.lessons import LESSONS, Exercise, Search, Topic
from ..coach.puzzles import SEAT
from ..engine import Seat
from ..engine.moves import Notation
from .exercises import ExerciseOpening, ExerciseTurn, asking_frame, words
from .match import Match
from .players import Player, PlayerDict
from .steps import Step

#: The lessons' words call them by name. With four at the table Boris is the partner.
_OTHERS = ("olga", "boris", "vera")


class LessonPart(ExerciseOpening):
    #: How many exercises the lesson has.
    parts: int


def start(topic: Topic, part: int, player: PlayerDict) -> LessonPart:
    """An exercise of a lesson, counted from 0, up to the learner's first choice."""
    lesson = _Lesson(topic, part, player)
    position = lesson.match.frame(SEAT, open_hands=not lesson.exercise.is_blind)
    steps = lesson.replay(lesson.exercise.opening)
    return {**lesson.asking(steps), "position": position, "parts": len(LESSONS[topic])}


def play(
    topic: Topic, part: int, player: PlayerDict, moves: Sequence[Notation], move: Notation
) -> ExerciseTurn:
    """The learner's `move` after everyone's `moves`. An illegal one raises `IllegalMove`."""
    lesson = _Lesson(topic, part, player)
    lesson.replay(moves)
    steps = lesson.play(SEAT, move)
    if lesson.search.wins(lesson.match.game.position()):
        return lesson.asking(steps + lesson.play_on(until=SEAT))
    return lesson.refuting(steps)


def _find(topic: Topic, part: int) -> Exercise:
    if topic not in LESSONS or part not in range(len(LESSONS[topic])):
        raise ValueError(f"there is no exercise {part!r} in a lesson on {topic!r}")
    return LESSONS[topic][part]


class _Lesson:
    def __init__(self, topic: Topic, part: int, player: PlayerDict) -> None:
        self.exercise = _find(topic, part)
        game = self.exercise.game()
        faces = _OTHERS[: game.rules.players - 1]
        others = [Player("", face, CHARACTERS[face].level) for face in faces]
        self.match = Match(f"lesson-{topic}-{part}", game, [Player.from_dict(player), *others])
        self.search = Search(game.position(), self.exercise.epaulettes)
        self._words = f"lessons.{topic}.{part + 1}"
        self._moral = words(f"lessons.{topic}.about")
        #: How many moves the learner has chosen. A forced one is no choice.
        self._choices = 0

    def play(self, seat: Seat, move: Notation) -> list[Step]:
        game = self.match.game
        is_asked = seat == SEAT and len(game.history) >= len(self.exercise.opening)
        self._choices += is_asked and len(game.legal_moves()) > 1
        return self.match.play(seat, move)

    def replay(self, moves: Sequence[Notation]) -> list[Step]:
        match, steps = self.match, []
        for move in moves:
            steps += self.play(SEAT if match.turn is None else match.turn, move)
        return steps

    def play_on(self, until: int | None) -> list[Step]:
        """Perfect play up to a turn of that seat, or to the end."""
        match, steps = self.match, []
        while match.turn is not None and match.turn != until:
            steps += match.play(match.turn, self.search.best_move(match.game.position()))
        return steps

    def asking(self, steps: list[Step]) -> ExerciseTurn:
        game, turn = self.match.game, self._turn(steps)
        if game.turn is None:
            return turn | {"state": "solved", "says": [words("exercise.solved"), self._moral]}
        # What is said of the first choice speaks of cards that are soon gone.
        notes = {0: f"{self._words}.task", 1: f"{self._words}.right"}
        turn["says"] = [words(notes.get(self._choices, "lessons.go_on"))]
        turn["best"] = str(self.search.best_move(game.position()))
        turn["count"] = count_cards(game.view(SEAT)) if self.exercise.is_blind else None
        return turn

    def refuting(self, steps: list[Step]) -> ExerciseTurn:
        turn, position = self._turn(steps), self.match.game.position()
        is_plain_win = bool(self.exercise.epaulettes) and Search(position).wins(position)
        turn["says"] = [
            words("lessons.slip.epaulettes" if is_plain_win else "lessons.slip.win"),
            words(f"{self._words}.wrong" if self._choices == 1 else "lessons.slip.later"),
        ]
        if rest := self.play_on(until=None):
            turn["refutation"] = self.match.frame(SEAT, rest, open_hands=True)
        turn["frame"]["choices"] = None
        return turn | {"state": "wrong"}

    def _turn(self, steps: list[Step]) -> ExerciseTurn:
        return ExerciseTurn(
            frame=asking_frame(self.match, SEAT, steps, open_hands=not self.exercise.is_blind),
            moves=[str(move) for _, move in self.match.game.history],
            state="asking",
            says=[],
            best=None,
            count=None,
            refutation=None,
        )
