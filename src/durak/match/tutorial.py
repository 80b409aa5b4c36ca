"""The tutorial: set positions, played by the real rules against opponents who follow a script.

Nothing is stored. The page says which lesson it shows and how many moves have been made.
"""

from dataclasses import dataclass
from typing import TypedDict

from ..bots.cast import CHARACTERS
from ..engine import Game, Rules
from ..engine.moves import Notation
from ..engine.referee import checked
from .match import Frame, Match
from .players import Player, PlayerDict
from .steps import Step

SEAT = 0
_OPPONENTS = ("olga", "boris", "vera")


@dataclass(frozen=True, slots=True)
class Lesson:
    name: str
    rules: Rules
    hands: tuple[str, ...]
    stock: str
    attacker: int
    #: Everyone's moves. Each of the learner's comes with the name of the note that asks for it.
    script: tuple[tuple[str, str | None], ...]

    def begin(self, learner: Player) -> Match:
        hands = [hand.split() for hand in self.hands]
        game = Game.from_position(
            self.rules, hands, self.stock.split(), trump="H", attacker=self.attacker
        )
        opponents = [
            Player("", face, CHARACTERS[face].level) for face in _OPPONENTS[: len(hands) - 1]
        ]
        return Match(f"tutorial-{self.name}", game, [learner, *opponents])


LESSONS = (
    Lesson(
        "bout",
        Rules(),
        hands=("7S 9S KS 10D JC 6H", "10S QD JD 8C AC KH"),
        # The rest of the deck, so that the first lesson begins with no discard pile.
        stock="AS 6C 7D 9D QC 8H 9C QS KD 7C AD 6S 8S JS 10C KC 6D 8D 9H 10H JH QH AH 7H",
        attacker=0,
        script=(
            ("attack 7S", "attack"),
            ("beat 7S 10S", None),
            ("attack 10D", "throw"),
            ("beat 10D QD", None),
            ("done", "done"),
            ("attack 8C", None),
            ("beat 8C JC", "beat"),
            ("attack JD", None),
            ("beat JD 6H", "trump"),
            ("done", None),
            ("attack 9S 9C", "chip"),
            ("beat 9C QC", None),
            ("beat 9S 8H", None),
        ),
    ),
    Lesson(
        "taking",
        Rules(),
        hands=("6S 9S 7C 10C 8D JD", "KC KD 7S QS 10H AH"),
        stock="AS 6C 7D 9D QC 8H 9C 7H",
        attacker=1,
        script=(("attack KC", None), ("take", "take"), ("attack KD", None), ("done", None)),
    ),
    Lesson(
        "passing",
        Rules(variant="perevodnoy"),
        hands=("6S 7C 10C 8D JD QC", "8S 7S 6D 9C KC AC"),
        stock="AS 6C 7D 9D 8H 7H",
        attacker=1,
        script=(("attack 8S", None), ("transfer 8D", "transfer"), ("take", None), ("done", "rest")),
    ),
    Lesson(
        "company",
        Rules(players=4),
        hands=("9S 6D", "9C", "KC AD 6H 7C 8C", "KD"),
        stock="",
        attacker=1,
        script=(
            ("attack 9C", None),
            ("beat 9C KC", None),
            ("attack KD", None),
            ("beat KD AD", None),
            ("attack 9S", "join"),
            ("beat 9S 6H", None),
            ("attack 6D", "last"),
            ("take", None),
        ),
    ),
)


class LessonTurn(TypedDict):
    frame: Frame
    #: The move that the learner is asked for. None at the end of a lesson.
    hint: Notation | None
    #: The key of what the teacher says.
    note: str


class LessonOpening(LessonTurn):
    #: How many there are.
    lessons: int
    position: Frame


def start(lesson: int, player: PlayerDict) -> LessonOpening:
    """The lesson's `position`, and what happens up to the learner's first turn."""
    chosen = _lesson(lesson)
    match = chosen.begin(Player.from_dict(player))
    return {"lessons": len(LESSONS), "position": match.frame(SEAT), **_play_on(chosen, match, [])}


def play(lesson: int, player: PlayerDict, seq: int, move: Notation) -> LessonTurn | None:
    """The learner's move after `seq` moves, and the answers to it.

    An illegal move raises `IllegalMove`. A legal one that is not the lesson's gives None.
    """
    chosen = _lesson(lesson)
    if not 0 <= seq < len(chosen.script) or chosen.script[seq][1] is None:
        raise ValueError(f"the learner has no turn after {seq} moves")
    match = chosen.begin(Player.from_dict(player))
    while match.seq < seq:
        _follow_script(chosen, match)
    # Cards that are laid together may come in any order.
    if set(str(checked(match.game.position(), move)).split()) != set(chosen.script[seq][0].split()):
        return None
    return _play_on(chosen, match, _follow_script(chosen, match))


def _lesson(index: int) -> Lesson:
    if not 0 <= index < len(LESSONS):
        raise ValueError(f"the lessons are numbered 0 to {len(LESSONS) - 1}, not {index}")
    return LESSONS[index]


def _follow_script(lesson: Lesson, match: Match) -> list[Step]:
    assert match.turn is not None
    return match.play(match.turn, lesson.script[match.seq][0])


def _play_on(lesson: Lesson, match: Match, steps: list[Step]) -> LessonTurn:
    """Let the opponents move. `hint` is the learner's next move, or None after the lesson."""
    while match.seq < len(lesson.script) and match.turn != SEAT:
        steps += _follow_script(lesson, match)
    hint, note = lesson.script[match.seq] if match.seq < len(lesson.script) else (None, "end")
    frame = match.frame(SEAT, steps)
    if hint is None:
        # The game could go on, but the lesson does not.
        frame["choices"] = None
    return {"frame": frame, "hint": hint, "note": f"tutorial.{lesson.name}.{note}"}
