"""How a guest's rating came about."""

from typing import NamedTuple, TypedDict

from ..store import Sql
from ..store.sql import marks
from .leaderboards import ALL_TIME, Ladder, Leaderboard
from .model import NEWCOMERS, PROVISIONAL_GAMES

CHART_POINTS = 120
CONDUCT_GAMES = 50


class ChartPoint(TypedDict):
    games: int
    time: int
    rating: int


class RatingChange(TypedDict):
    season: str
    ladder: Ladder
    games: int
    before: int
    after: int
    weight: float
    provisional: bool


class Conduct(TypedDict):
    """Of a guest's latest rated games, how many they resigned or never came back to."""

    games: int
    left: int


class Habits(NamedTuple):
    """Where a guest's points came from, for an operator who checks for cheating."""

    rivals: int
    #: The most points gained from one of them, and those from all provisional players.
    best_source: int
    from_newcomers: int
    #: Wins in games that someone left.
    walkovers: int


def chart(sql: Sql, board: Leaderboard, guest: str, games: int) -> list[ChartPoint]:
    """The rating after evenly spaced games, from the first to the latest."""
    steps = CHART_POINTS - 1
    numbers = sorted({1 + (games - 1) * step // steps for step in range(CHART_POINTS)})
    rows = sql.rows(
        "SELECT number, finished, rating FROM rating_changes WHERE guest = ? AND season = ?"
        f" AND ladder = ? AND number IN ({marks(numbers)}) ORDER BY number",
        *(guest, *board, *numbers),
    )
    return [{"games": games, "time": time, "rating": round(to)} for games, time, to in rows]


def changes_in(sql: Sql, guest: str, game: str) -> list[RatingChange]:
    """What a game did to the guest's ratings, all time first. An unrated game did nothing."""
    rows = sql.rows(
        "SELECT season, ladder, number, gain, rating, weight FROM rating_changes"
        " WHERE guest = ? AND game = ?",
        *(guest, game),
    )
    changes: list[RatingChange] = [
        {
            "season": season,
            "ladder": ladder,
            "games": games,
            "before": round(rating - gain),
            "after": round(rating),
            "weight": round(weight, 2),
            "provisional": season == ALL_TIME.id and games < PROVISIONAL_GAMES,
        }
        for season, ladder, games, gain, rating, weight in rows
    ]
    return sorted(changes, key=lambda change: change["season"] != ALL_TIME.id)


def conduct(sql: Sql, guest: str) -> Conduct:
    results = sql.column(
        "SELECT result FROM rating_changes WHERE guest = ? AND season = ?"
        " ORDER BY finished DESC LIMIT ?",
        *(guest, ALL_TIME.id, CONDUCT_GAMES),
    )
    return {"games": len(results), "left": results.count("left")}


def habits(sql: Sql, board: Leaderboard, guest: str) -> Habits:
    own = "guest = ? AND season = ? AND ladder = ?"
    accounts = sql.rows(f"SELECT rival, gained FROM rivalries WHERE {own}", guest, *board)
    gained: dict[str, float] = dict(accounts)
    from_newcomers = gained.pop(NEWCOMERS, 0)
    walkovers = sql.value(
        f"SELECT count(*) FROM rating_changes JOIN games ON id = game WHERE {own}"
        " AND result = 'won' AND record NOT LIKE '%\"resigned\":[]%'",
        *(guest, *board),
    )
    best_source = max(gained.values(), default=0)
    return Habits(len(gained), round(best_source), round(from_newcomers), walkovers)
