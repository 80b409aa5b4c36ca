"""Putting an operator's season in the calendar, changing it, and taking it out."""

import dataclasses

from ..ranking import leaderboards
from ..ranking.locks import lock_everyone
from ..store import Sql
from . import calendar, closing
from .file import Plan
from .season import Season, SeasonError, find, require, save, save_secrets, where


def load(sql: Sql, plan: Plan) -> bool:
    """Returns whether the season is new. A mistake is reported with the file's key."""
    closing.close_ended(sql)
    season, old = plan.season, find(sql, plan.season.id)
    _check_vouchers(sql, plan)
    if old and old.state != "open":
        _check_closed(old, season)
        save_secrets(sql, season, plan.secrets)
        return False
    now = sql.now()
    _check_dates(sql, season, old, now)
    save(sql, season, plan.secrets)
    if old and old.min_games != season.min_games:
        leaderboards.relist(sql, season.period)
    calendar.fit_month(sql, now)
    closing.close_ended(sql)
    return old is None


def cancel(sql: Sql, season_id: str) -> None:
    lock_everyone(sql)
    season = require(sql, season_id)
    if season.tournament:
        raise SeasonError(f"{season.id} is a tournament: see `durak admin tournament end`")
    if season.monthly:
        raise SeasonError("a monthly season gives way only to a season from a file")
    if season.state != "open" or _has_games(sql, season):
        raise SeasonError(f"{season.id} is being played or has ended, so it cannot be cancelled")
    sql.run("DELETE FROM seasons WHERE id = ?", season.id)
    calendar.fit_month(sql, sql.now())


def _check_closed(old: Season, new: Season) -> None:
    if old.state == "final":
        raise SeasonError(f"id: the season {old.id} is over: give a new season a new id")
    if dataclasses.replace(new, state=old.state) != old:
        raise SeasonError(
            f"id: the season {old.id} has ended, and only its vouchers and notes on collecting"
            " can still change: give a new season a new id"
        )


def _check_dates(sql: Sql, season: Season, old: Season | None, now: int) -> None:
    if season.ends <= now:
        raise SeasonError("ends: that time has passed")
    if old and old.starts != season.starts and _has_games(sql, old):
        raise SeasonError(
            f"starts: {old.id} is being played, so its start cannot move:"
            " give a new season a new id"
        )
    overlap = f"{calendar.OPERATORS} AND id <> ? AND starts < ? AND ends > ?"
    for other in where(sql, overlap, season.id, season.ends, season.starts):
        key = "starts" if other.starts <= season.starts else "ends"
        raise SeasonError(f"{key}: the season would overlap {other.id}, {calendar.dates_of(other)}")


def _check_vouchers(sql: Sql, plan: Plan) -> None:
    """Refuse a voucher that another season has, as a copy of its file would."""
    query = "SELECT voucher, season FROM prizes WHERE voucher IS NOT NULL AND season <> ?"
    used: dict[str, str] = dict(sql.rows(query, plan.season.id))
    for key, secrets in zip(plan.keys, plan.secrets, strict=True):
        for number, voucher in enumerate(secrets.vouchers, 1):
            if voucher in used:
                raise SeasonError(f"{key}: code {number} is a prize of {used[voucher]} too")


def _has_games(sql: Sql, season: Season) -> bool:
    return sql.row("SELECT 1 FROM ratings WHERE season = ? LIMIT 1", season.id) is not None
