"""The running score of the games that the same players play in a row, and a match's end.

A host gives each game the score before it, and takes `Match.score` on to the rematch.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Literal, Self, TypeAlias, TypedDict, get_args

from ..engine import Seat
from ..engine.data import Fields, fields_of
from .outcome import Outcome

#: A match lasts for so many games, draws included, or until someone has lost so many.
GoalKind: TypeAlias = Literal["games", "losses"]
LONGEST_GOAL = 99
#: Every record carries the score, so after this many games it begins again.
MOST_GAMES = 999

_WON, _DRAWN = "-", "="
#: The durak's mark is the number of epaulettes.
_LOST = "012"


@dataclass(frozen=True, slots=True)
class Goal:
    """What ends a match."""

    kind: GoalKind
    count: int

    def __post_init__(self) -> None:
        if self.kind not in get_args(GoalKind):
            raise ValueError('the "kind" of a goal must be "games" or "losses"')
        if type(self.count) is not int or not 1 <= self.count <= LONGEST_GOAL:
            raise ValueError(f'the "count" of a goal must be from 1 to {LONGEST_GOAL}')


def read_goal(data: object) -> Goal | None:
    if data is None:
        return None
    if not isinstance(data, Mapping):
        raise ValueError('a goal must be an object with a "kind" and a "count"')
    return Goal(data.get("kind", ""), data.get("count", 0))


def write_goal(goal: Goal | None) -> Fields[Goal] | None:
    return fields_of(goal) if goal else None


class ScoreRecord(TypedDict):
    #: The id of the first game.
    id: str
    goal: Fields[Goal] | None
    #: For each seat, a character for each game: `-` won, `=` drawn, or the durak's epaulettes.
    marks: list[str]


class SeatScore(TypedDict):
    losses: int
    epaulettes: int
    #: From 1: fewest losses first, and then fewest epaulettes. Equals share a place.
    place: int


class ScoreDict(ScoreRecord):
    games: int
    #: For each seat.
    tallies: list[SeatScore]
    #: Who is first, and who is last. Both are empty while all are level.
    best: list[Seat]
    worst: list[Seat]
    #: Whether the match has ended.
    over: bool


@dataclass(frozen=True, slots=True)
class Score:
    #: The id of the first game.
    id: str
    marks: tuple[str, ...]
    goal: Goal | None = None

    @classmethod
    def new(cls, game_id: str, players: int, goal: Goal | None = None) -> Self:
        return cls(game_id, ("",) * players, goal)

    @property
    def games(self) -> int:
        return len(self.marks[0])

    @property
    def losses(self) -> list[int]:
        return [sum(mark in _LOST for mark in marks) for marks in self.marks]

    @property
    def epaulettes(self) -> list[int]:
        return [sum(int(mark) for mark in marks if mark in _LOST) for marks in self.marks]

    @property
    def over(self) -> bool:
        if self.goal is None:
            return False
        return (self.games if self.goal.kind == "games" else max(self.losses)) >= self.goal.count

    @property
    def goes_on(self) -> bool:
        """Whether the next game adds to this score."""
        return not self.over and self.games < MOST_GAMES

    def after(self, outcome: Outcome) -> Self:
        marks = (marks + _mark(outcome, seat) for seat, marks in enumerate(self.marks))
        return replace(self, marks=tuple(marks))

    def reseated(self, old_seats: Sequence[Seat]) -> Self:
        """`old_seats` says where the player who is now in each seat sat before."""
        return replace(self, marks=tuple(self.marks[seat] for seat in old_seats))

    def for_game(self, game_id: str) -> Self:
        """The score that a game starts from: this one, or a new one with the same goal."""
        if self.games and self.goes_on:
            return self
        return self.new(game_id, len(self.marks), self.goal)

    def to_record(self) -> ScoreRecord:
        return {"id": self.id, "goal": write_goal(self.goal), "marks": list(self.marks)}

    def to_dict(self) -> ScoreDict:
        shames = list(zip(self.losses, self.epaulettes, strict=True))
        least, most = min(shames), max(shames)
        ranked = [] if least == most else list(enumerate(shames))
        return {
            **self.to_record(),
            "games": self.games,
            "tallies": [
                {"losses": own[0], "epaulettes": own[1], "place": 1 + sum(s < own for s in shames)}
                for own in shames
            ],
            "best": [seat for seat, shame in ranked if shame == least],
            "worst": [seat for seat, shame in ranked if shame == most],
            "over": self.over,
        }

    @classmethod
    def from_record(cls, data: object, players: int) -> Self:
        if not isinstance(data, Mapping) or not isinstance(data.get("id"), str):
            raise ValueError('"score" must be an object whose "id" is text')
        marks = data.get("marks")
        if (
            not isinstance(marks, list)
            or len(marks) != players
            or not all(isinstance(own, str) and len(own) == len(marks[0]) for own in marks)
            or not set("".join(marks)) <= {_WON, _DRAWN, *_LOST}
        ):
            raise ValueError(
                'the "marks" of "score" must give each seat one of -=012 for each game'
            )
        return cls(data["id"], tuple(marks), read_goal(data.get("goal")))


def _mark(outcome: Outcome, seat: Seat) -> str:
    result = outcome.results[seat]
    if result == "lost":
        return _LOST[len(outcome.epaulettes) if seat in outcome.holders else 0]
    return _WON if result == "won" else _DRAWN
