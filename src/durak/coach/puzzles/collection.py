"""The puzzles in `puzzles.txt`, which lists them in the order of the calendar."""

import pkgutil
import reprlib
from dataclasses import dataclass
from datetime import date
from functools import cache
from typing import Annotated, Self, TypeAlias

from ...engine import Game, Rules

#: Where the player sits, with the opponent in the other seat.
SEAT = 0
RIVAL = 1
VARIANTS = ("podkidnoy", "perevodnoy")
#: The least depth of each grade.
GRADES = {"easy": 1, "medium": 4, "hard": 6, "expert": 8}
PuzzleGrade: TypeAlias = Annotated[str, GRADES]
PuzzleVariant: TypeAlias = Annotated[str, VARIANTS]
#: A Monday, and the day of the file's first puzzle.
FIRST_DAY = date(2026, 1, 5)


@dataclass(frozen=True, slots=True)
class Puzzle:
    #: Made from the position, so what a player has solved outlasts any change to the collection.
    id: str
    variant: str
    trump: str
    #: Both hands at the start of the bout.
    hand: str
    rival_hand: str
    #: The opponent's attack that the player must answer. Empty if the player leads.
    lead: str
    #: The only first move that wins.
    solution: str
    #: How many bouts the quickest win takes against the longest defence, this one included.
    depth: int

    @classmethod
    def from_line(cls, line: str) -> Self:
        name, variant, trump, hand, rival_hand, lead, solution, depth = line.split("|")
        return cls(name, variant, trump, hand, rival_hand, lead, solution, int(depth))

    def to_line(self) -> str:
        position = self.variant, self.trump, self.hand, self.rival_hand, self.lead
        return "|".join([self.id, *position, self.solution, str(self.depth)])

    @property
    def grade(self) -> str:
        return [grade for grade, least in GRADES.items() if self.depth >= least][-1]

    @property
    def size(self) -> int:
        """How many cards are in play."""
        return len(self.hand.split()) + len(self.rival_hand.split())

    def game(self) -> Game:
        """A new game that stands at the player's first move."""
        rules = Rules.from_dict({"variant": self.variant})
        hands = self.hand.split(), self.rival_hand.split()
        leader = RIVAL if self.lead else SEAT
        game = Game.from_position(rules, hands, trump=self.trump, attacker=leader)
        if self.lead:
            game.play(self.lead)
        return game


@cache
def all_puzzles() -> tuple[Puzzle, ...]:
    content = pkgutil.get_data("durak.coach.puzzles", "puzzles.txt")
    assert content is not None
    lines = content.decode("ascii").splitlines()
    return tuple(Puzzle.from_line(line) for line in lines if not line.startswith("#"))


@cache
def shelves() -> dict[tuple[str, str], list[Puzzle]]:
    """The puzzles of each variant and grade, simplest first."""
    found: dict[tuple[str, str], list[Puzzle]] = {(v, g): [] for v in VARIANTS for g in GRADES}
    for puzzle in sorted(all_puzzles(), key=lambda puzzle: (puzzle.depth, puzzle.size)):
        found[puzzle.variant, puzzle.grade].append(puzzle)
    return found


def find(puzzle_id: str) -> Puzzle:
    for puzzle in all_puzzles():
        if puzzle.id == puzzle_id:
            return puzzle
    raise ValueError(f"there is no puzzle {reprlib.repr(puzzle_id)}")


def daily(day: date) -> Puzzle:
    """A day's puzzle, the same for everyone. No puzzle repeats until all have been used."""
    puzzles = all_puzzles()
    return puzzles[(day - FIRST_DAY).days % len(puzzles)]
