"""Leaderboards: who has a place on one, and reading a stretch of it."""

from collections.abc import Sequence
from typing import Literal, NamedTuple, TypeAlias, TypedDict

from ..store import Sql
from ..store.guests import GuestDict, by_ids
from ..store.sql import Row, marks
from . import histogram
from .model import PROVISIONAL_GAMES

Ladder: TypeAlias = Literal["duel", "table"]
LADDERS: tuple[Ladder, ...] = ("duel", "table")

#: These match the index `ratings_by_place`. The id parts equal ratings.
_LISTED = "FROM ratings WHERE season = ? AND ladder = ? AND listed = 1"
_BEST_FIRST = "ORDER BY rating DESC, guest DESC"


class Period(NamedTuple):
    """A season or all time, and how many games in it earn a place."""

    id: str
    min_games: int


ALL_TIME_ID = "all"
ALL_TIME = Period(ALL_TIME_ID, PROVISIONAL_GAMES)


class Leaderboard(NamedTuple):
    season: str
    ladder: Ladder


class StandingDict(TypedDict):
    #: None with too few games, or after a disqualification.
    place: int | None
    rating: int
    best: int
    games: int
    losses: int


class Standing(NamedTuple):
    guest: str
    #: None with too few games, or after a ban or a disqualification.
    place: int | None
    rating: float
    best: float
    games: int
    losses: int

    def to_dict(self) -> StandingDict:
        return {
            "place": self.place,
            "rating": round(self.rating),
            "best": round(self.best),
            "games": self.games,
            "losses": self.losses,
        }


def relist(sql: Sql, period: Period, guests: Sequence[str] = ()) -> None:
    """Give or take away the places of these guests, or of all."""
    with histogram.kept_up_to_date(sql, [period.id], guests):
        mark_listed(sql, period, guests)


def mark_listed(sql: Sql, period: Period, guests: Sequence[str]) -> None:
    """As `relist`, for use inside `histogram.kept_up_to_date`."""
    whose = f"AND guest IN ({marks(guests)})" if guests else ""
    earned = (
        "CASE WHEN games >= ?"
        " AND NOT EXISTS (SELECT 1 FROM guests WHERE id = ratings.guest AND banned + bot > 0)"
        " AND NOT EXISTS (SELECT 1 FROM disqualifications AS barred"
        " WHERE barred.guest = ratings.guest AND barred.season = ratings.season)"
        " THEN 1 ELSE 0 END"
    )
    sql.run(
        f"UPDATE ratings SET listed = 1 - listed WHERE listed <> {earned} AND season = ? {whose}",
        *(period.min_games, period.id, *guests),
    )


def standing_of(sql: Sql, board: Leaderboard, guest: str) -> Standing | None:
    """The guest's rating and place on a board, or None before their first game on it."""
    row = sql.row(
        "SELECT listed, rating, best, games, losses FROM ratings"
        " WHERE guest = ? AND season = ? AND ladder = ?",
        *(guest, *board),
    )
    if row is None:
        return None
    listed, rating, *rest = row
    return Standing(guest, _place(sql, board, rating, guest) if listed else None, rating, *rest)


def _place(sql: Sql, board: Leaderboard, rating: float, guest: str) -> int:
    higher, edge = histogram.above(sql, *board, rating)
    ahead = f"SELECT count(*) {_LISTED} AND (rating, guest) > (?, ?) AND rating < ?"
    return higher + int(sql.value(ahead, *board, rating, guest, edge)) + 1


def from_place(sql: Sql, board: Leaderboard, first: int, count: int) -> list[Standing]:
    higher, edge = histogram.before_place(sql, *board, first)
    start = sql.row(
        f"SELECT rating, guest {_LISTED} AND rating < ? {_BEST_FIRST} LIMIT 1 OFFSET ?",
        *(*board, edge, first - 1 - higher),
    )
    return _downwards(sql, board, start, first, count) if start else []


def around(sql: Sql, board: Leaderboard, middle: Standing, reach: int) -> list[Standing]:
    """Someone who has a place, with up to `reach` players on either side."""
    assert middle.place
    own = (middle.rating, middle.guest)
    above = sql.rows(
        f"SELECT rating, guest {_LISTED} AND (rating, guest) > (?, ?)"
        " ORDER BY rating, guest LIMIT ?",
        *(*board, *own, min(reach, middle.place - 1)),
    )
    start = above[-1] if above else own
    return _downwards(sql, board, start, middle.place - len(above), len(above) + 1 + reach)


def _downwards(sql: Sql, board: Leaderboard, start: Row, first: int, count: int) -> list[Standing]:
    rows = sql.rows(
        f"SELECT guest, rating, best, games, losses {_LISTED} AND (rating, guest) <= (?, ?)"
        f" {_BEST_FIRST} LIMIT ?",
        *(*board, *start, count),
    )
    return [Standing(guest, place, *rest) for place, (guest, *rest) in enumerate(rows, first)]


def provisional(sql: Sql, ladder: Ladder, guests: Sequence[str]) -> set[str]:
    """Those of these guests who are new to the ladder. A short season may list them already."""
    query = (
        f"SELECT guest FROM ratings WHERE guest IN ({marks(guests)})"
        " AND season = ? AND ladder = ? AND games < ?"
    )
    found = sql.column(query, *guests, ALL_TIME.id, ladder, PROVISIONAL_GAMES) if guests else []
    return set(found)


def players(sql: Sql, guests: Sequence[str]) -> dict[str, GuestDict]:
    """What anyone may know of these guests, by id. One who was deleted is left out."""
    return {guest.id: guest.to_dict() for guest in by_ids(sql, guests).values()}
