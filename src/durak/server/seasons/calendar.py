"""Which season it is. Monthly seasons fill all the time that the operator's leave free."""

from datetime import UTC, datetime, timedelta

from ..ranking.leaderboards import ALL_TIME, LADDERS, Period
from ..store import Sql
from .season import Offer, Season, save, where

#: In SQL: the seasons from the operator's files.
OPERATORS = "name IS NOT NULL AND tournament = 0"
_MONTHLY_TROPHIES = ((1, 1, "gold"), (2, 2, "silver"), (3, 3, "bronze"), (4, 10, "laurel"))
_MONTHLY_OFFERS = tuple(
    Offer(ladder, first, last, "trophy", trophy)
    for ladder in LADDERS
    for first, last, trophy in _MONTHLY_TROPHIES
)


def milliseconds(moment: datetime) -> int:
    return round(moment.timestamp() * 1000)


def moment(time: int) -> datetime:
    return datetime.fromtimestamp(time / 1000, UTC)


def dates_of(season: Season) -> str:
    return f"{moment(season.starts):%Y-%m-%d %H:%M} to {moment(season.ends):%Y-%m-%d %H:%M} UTC"


def season_at(sql: Sql, time: int) -> Season | None:
    # An operator's season that was loaded late began within a monthly one, and ends after it.
    running = where(sql, "tournament = 0 AND starts <= ? AND ? < ends", time, time)
    return next(reversed(running), None)


def counting_at(sql: Sql, time: int) -> Period | None:
    """The season of a game that ends at `time`, unless its close has overtaken the game."""
    season = season_at(sql, time) or begin_month(sql, time)
    return season.period if season.state == "open" else None


def begin_month(sql: Sql, time: int) -> Season:
    """Make the monthly season for `time`, unless some season has it by now."""
    sql.lock("monthly season")
    if season := season_at(sql, time):
        return season
    first, _ = _month_of(time)
    last_end = sql.value("SELECT max(ends) FROM seasons WHERE tournament = 0 AND ends <= ?", time)
    month = f"{moment(time):%Y-%m}"
    parts = sql.value("SELECT count(*) FROM seasons WHERE id LIKE ?", f"{month}%")
    season = Season(
        id=f"{month}-{parts + 1}" if parts else month,
        name=None,
        starts=max(first, last_end or 0),
        ends=_free_until(sql, time),
        min_games=ALL_TIME.min_games,
        offers=_MONTHLY_OFFERS,
    )
    save(sql, season)
    return season


def fit_month(sql: Sql, now: int) -> None:
    """Have the running monthly season end where the operator's next one now starts."""
    sql.run(
        "UPDATE seasons SET ends = ? WHERE name IS NULL AND state = 'open' AND ends > ?",
        *(_free_until(sql, now), now),
    )


def _free_until(sql: Sql, time: int) -> int:
    _, month_ends = _month_of(time)
    taken = sql.value(f"SELECT min(starts) FROM seasons WHERE {OPERATORS} AND ends > ?", time)
    return month_ends if taken is None else max(time, min(month_ends, int(taken)))


def _month_of(time: int) -> tuple[int, int]:
    first = moment(time).replace(day=1, hour=0, minute=0, second=0, microsecond=0)
    return milliseconds(first), milliseconds((first + timedelta(days=31)).replace(day=1))
