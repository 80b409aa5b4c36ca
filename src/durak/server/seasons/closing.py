"""A season's end: its close, the operator's review, and the release of real prizes.

Each of these holds every rating's lock, so nodes and commands take turns, and a later one finds
the work done.
"""

from ..ranking import leaderboards
from ..ranking.locks import lock_everyone
from ..store import Sql
from . import calendar, prizes
from .season import Season, SeasonError, require, where


def is_behind(sql: Sql) -> bool:
    """Whether `close_ended` has anything to do. Asking takes no lock."""
    now = sql.now()
    return bool(_ended(sql, now)) or calendar.season_at(sql, now) is None


def close_ended(sql: Sql) -> list[str]:
    """Close the seasons that have ended, however long ago, and return their ids."""
    lock_everyone(sql)
    now = sql.now()
    ended = _ended(sql, now)
    for season in ended:
        state = "review" if season.has_real_prizes else "final"
        sql.run("UPDATE seasons SET state = ? WHERE id = ?", state, season.id)
        prizes.award(sql, season)
    calendar.begin_month(sql, now)
    return [season.id for season in ended]


def _ended(sql: Sql, now: int) -> list[Season]:
    return where(sql, "state = 'open' AND ends <= ?", now)


def release(sql: Sql, season_id: str) -> None:
    lock_everyone(sql)
    season = require(sql, season_id)
    if not season.has_real_prizes:
        raise SeasonError(f"{season.id} has no real prizes, and the others need no release")
    if season.state == "open":
        raise SeasonError(f"{season.id} has not ended")
    if season.state == "final":
        raise SeasonError(f"the prizes of {season.id} have been released already")
    sql.run("UPDATE seasons SET state = 'final' WHERE id = ?", season.id)
    prizes.announce_release(sql, season)


def disqualify(sql: Sql, season_id: str, guest: str, reason: str) -> None:
    season = _still_undecided(sql, season_id)
    sql.run(
        "INSERT INTO disqualifications (guest, season, reason) VALUES (?, ?, ?)"
        " ON CONFLICT (guest, season) DO UPDATE SET reason = excluded.reason",
        *(guest, season.id, reason),
    )
    _reconsider(sql, season, guest)


def reinstate(sql: Sql, season_id: str, guest: str) -> None:
    season = _still_undecided(sql, season_id)
    if not sql.run(
        "DELETE FROM disqualifications WHERE guest = ? AND season = ?", guest, season.id
    ):
        raise SeasonError(f"{guest} is not disqualified from {season.id}")
    _reconsider(sql, season, guest)


def _still_undecided(sql: Sql, season_id: str) -> Season:
    lock_everyone(sql)
    season = require(sql, season_id)
    if season.state == "final" and season.has_real_prizes:
        raise SeasonError(f"the prizes of {season.id} are released, so its standings are final")
    return season


def relist_everywhere(sql: Sql, guest: str) -> None:
    """Give or take the guest's places on every board that is not final. Hold `lock_everyone`."""
    leaderboards.relist(sql, leaderboards.ALL_TIME, [guest])
    for season in where(sql, "state <> 'final'"):
        _reconsider(sql, season, guest)


def _reconsider(sql: Sql, season: Season, guest: str) -> None:
    leaderboards.relist(sql, season.period, [guest])
    if season.state != "open":
        prizes.award(sql, season)
