"""The lessons' positions. Hearts are trumps, and the learner has the first hand.

The words of exercise N of topic X are "lessons.X.N.*". They speak of these very cards.
"""

from dataclasses import dataclass
from typing import Literal, TypeAlias

from ...engine import Game, Rules

Topic: TypeAlias = Literal[
    "taking", "pairs", "trumps", "stock", "counting", "transfers", "epaulettes", "partner"
]

_CLASSIC, _PASSING, _TEAMS = Rules(), Rules("perevodnoy"), Rules(players=4, teams=True)


@dataclass(frozen=True, slots=True)
class Exercise:
    hands: tuple[str, ...]
    #: The moves that the lesson's words advise. A test proves that these win, and no other does.
    answers: tuple[str, ...]
    #: What is played before the learner is asked.
    opening: tuple[str, ...] = ()
    attacker: int = 0
    stock: str = ""
    rules: Rules = _CLASSIC
    #: A win with fewer epaulettes than this does not count.
    epaulettes: int = 0
    #: The opponent's cards are face down, to be worked out from the count.
    is_blind: bool = False

    def game(self) -> Game:
        """Before the opening."""
        hands, stock = [hand.split() for hand in self.hands], self.stock.split()
        return Game.from_position(self.rules, hands, stock, trump="H", attacker=self.attacker)


LESSONS: dict[Topic, tuple[Exercise, ...]] = {
    "taking": (
        Exercise(("9D JD QH", "8D 9S KD JH"), ("take",), ("attack 9S",), attacker=1),
        Exercise(("8S 10D KS", "8D 9S 10S"), ("take",), ("attack 8D",), attacker=1),
    ),
    "pairs": (
        Exercise(("7D 9C 9D 10D", "10S AC 7H"), ("attack 9C", "attack 9D", "attack 9C 9D")),
        Exercise(("10D JS JD KS", "9S 10C QC AH"), ("beat 9S KS",), ("attack 9S",), attacker=1),
    ),
    "trumps": (
        Exercise(("6D JC AC 7H", "6S 7D QC AS"), ("done",), ("attack 6D", "beat 6D 7D")),
        Exercise(("KS KD JH", "7D JD KC KH"), ("beat JD JH",), ("attack JD",), attacker=1),
    ),
    "stock": (
        Exercise(
            ("9D 10D JC QD 6H 10H", "8D 9S 9C JD KD 8H"),
            ("attack JC",),
            ("attack 9D", "beat 9D JD"),
            stock="10C AH",
        ),
        Exercise(
            ("6D 6C QC QS 8H QH", "7D 8C JC JD AS 6H"),
            ("beat 7D QH",),
            ("attack 7D",),
            attacker=1,
            stock="JS AH",
        ),
    ),
    "counting": (
        Exercise(("9S KD 6H", "6S JS"), ("attack KD",), is_blind=True),
        Exercise(
            ("JD JS QS", "6S 9C JH"), ("beat 6S QS",), ("attack 6S",), attacker=1, is_blind=True
        ),
    ),
    "transfers": (
        Exercise(
            ("JC KS KC", "JS QS KD AD"),
            ("transfer JC",),
            ("attack JS",),
            attacker=1,
            rules=_PASSING,
        ),
        Exercise(
            ("6S 10C 10S 7H", "7D 7C JD JC"),
            ("beat 7C 10C",),
            ("attack 7C",),
            attacker=1,
            rules=_PASSING,
        ),
    ),
    "epaulettes": (
        Exercise(("6S 6D 10D KC", "9C JC KD"), ("attack 10D",), epaulettes=2),
        Exercise(("6D 7C AH", "6S 7S QS KS"), ("take",), ("attack 6S",), attacker=1, epaulettes=2),
    ),
    "partner": (
        Exercise(("7S QS", "6C 9S 10C", "QD QH", "10S"), ("attack QS",), rules=_TEAMS),
        Exercise(
            ("8D QD KS", "KD 8H", "8C", "8S QS"),
            ("done",),
            ("attack 8D", "beat 8D KD"),
            rules=_TEAMS,
        ),
    ),
}
