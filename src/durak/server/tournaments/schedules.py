"""The operator's tournaments. Each schedule keeps its next one open for entry."""

from datetime import datetime, timedelta
from typing import Literal, TypeAlias
from zoneinfo import ZoneInfo

import msgspec

from .. import codes
from ..seasons import season as seasons
from ..seasons.calendar import milliseconds, moment
from ..seasons.season import Offer, Season, SeasonError, Secrets, Words
from ..store import Sql
from . import directing, store
from .store import Terms, Tournament

Every: TypeAlias = Literal["hour", "day", "week", "month"]

#: A season of prizes has this as its end until its tournament finishes.
_NEVER = 2**52
_STEPS = {"hour": timedelta(hours=1), "day": timedelta(days=1), "week": timedelta(weeks=1)}


class Schedule(msgspec.Struct, frozen=True):
    id: str
    name: Words
    terms: Terms
    #: In milliseconds since 1970: the first start, and the moment before which the last one is.
    starts: int
    until: int | None
    every: Every | None
    #: Whose clocks the later starts follow.
    zone: str
    offers: tuple[Offer, ...]
    #: For each offer. Its vouchers are a stock, which the tournaments use up in order.
    secrets: tuple[Secrets, ...]

    def start_after(self, time: int) -> int | None:
        start, local = self.starts, moment(self.starts).astimezone(ZoneInfo(self.zone))
        while start <= time and self.every:
            local = _following(local, self.every)
            start = milliseconds(local)
        return start if start > time and (self.until is None or start < self.until) else None


def _following(local: datetime, every: Every) -> datetime:
    """A month later is the same weekday, such as the first Friday. A fifth becomes a fourth."""
    if every != "month":
        return local + _STEPS[every]
    first = (local.replace(day=1) + timedelta(days=31)).replace(day=1)
    weeks = min(3, (local.day - 1) // 7)
    return first + timedelta(days=(local.weekday() - first.weekday()) % 7, weeks=weeks)


_SCHEDULES = msgspec.json.Decoder(Schedule)


def stored(sql: Sql) -> list[Schedule]:
    return list(map(_SCHEDULES.decode, sql.column("SELECT plan FROM schedules ORDER BY id")))


def load(sql: Sql, schedule: Schedule) -> Tournament:
    """Add or change a schedule, and return its coming tournament, which keeps its entrants."""
    sql.lock("schedules")
    starts = schedule.start_after(sql.now())
    if starts is None:
        raise SeasonError("starts: that time has passed" + ", as has until" * bool(schedule.every))
    _check_vouchers(sql, schedule)
    sql.run(
        "INSERT INTO schedules (id, plan, planned) VALUES (?, ?, 0)"
        " ON CONFLICT (id) DO UPDATE SET plan = excluded.plan",
        *(schedule.id, msgspec.json.encode(schedule).decode()),
    )
    coming = _coming(sql, schedule.id)
    needs = schedule.terms.rules.needs()
    if coming and not needs <= coming.terms.rules.needs() and store.entrants(sql, coming.code):
        raise SeasonError(
            f"rules: {coming.code} has entrants, whose clients may not know these rules:"
            " cancel the schedule first"
        )
    return _plan(sql, schedule, starts, coming)


def cancel(sql: Sql, schedule: str) -> None:
    """Its coming tournament is called off. One that is running plays on."""
    sql.lock("schedules")
    if not sql.run("DELETE FROM schedules WHERE id = ?", schedule):
        raise SeasonError(f"there is no schedule {schedule!r}: see `durak admin tournament list`")
    if coming := _coming(sql, schedule):
        directing.finish(sql, coming)


def behind(sql: Sql) -> list[str]:
    """The schedules for which `plan_next` has something to do."""
    return sql.column("SELECT id FROM schedules WHERE planned <= ?", sql.now())


def plan_next(sql: Sql, schedule_id: str) -> None:
    sql.lock("schedules")
    now = sql.now()
    query = "SELECT plan FROM schedules WHERE id = ? AND planned <= ?"
    for schedule in map(_SCHEDULES.decode, sql.column(query, schedule_id, now)):
        if starts := schedule.start_after(now):
            _plan(sql, schedule, starts, None)
        else:
            sql.run("DELETE FROM schedules WHERE id = ?", schedule.id)


def _coming(sql: Sql, schedule: str) -> Tournament | None:
    condition = "schedule = ? AND phase = 'open' AND starts > ?"
    found = [
        store.locked(sql, each.code) for each in store.where(sql, condition, schedule, sql.now())
    ]
    return next((tournament for tournament in found if tournament.phase == "open"), None)


def _plan(sql: Sql, schedule: Schedule, starts: int, old: Tournament | None) -> Tournament:
    code, version, now = (
        old.code if old else codes.table_code(),
        old.version if old else 0,
        sql.now(),
    )
    tournament = Tournament(
        *(code, schedule.name, schedule.terms, now),
        schedule=schedule.id,
        starts=starts,
        version=version,
    )
    store.save(sql, tournament)
    sql.run("UPDATE schedules SET planned = ? WHERE id = ?", starts, schedule.id)
    _offer_prizes(sql, schedule, code)
    return tournament


def _offer_prizes(sql: Sql, schedule: Schedule, code: str) -> None:
    """A prize whose vouchers have run out is not offered."""
    sql.run("DELETE FROM prizes WHERE season = ?", code)
    used = set(sql.column("SELECT voucher FROM prizes WHERE voucher IS NOT NULL"))
    offers, secrets = [], []
    for offer, (stock, collect) in zip(schedule.offers, schedule.secrets, strict=True):
        vouchers = [voucher for voucher in stock if voucher not in used][: len(offer.places)]
        if not stock or len(vouchers) == len(offer.places):
            offers.append(offer)
            secrets.append(Secrets(tuple(vouchers), collect))
    if offers:
        season = Season(code, schedule.name, _NEVER, _NEVER, 1, tuple(offers), tournament=True)
        seasons.save(sql, season, secrets)
    else:
        sql.run("DELETE FROM seasons WHERE id = ?", code)


def _check_vouchers(sql: Sql, schedule: Schedule) -> None:
    """Refuse a voucher that a season or another schedule has, as a copy of its file would."""
    used: dict[str, str] = dict(
        sql.rows(
            "SELECT voucher, season FROM prizes WHERE voucher IS NOT NULL"
            " AND season NOT IN (SELECT code FROM tournaments WHERE schedule = ?)",
            schedule.id,
        )
    )
    for other in stored(sql):
        if other.id != schedule.id:
            used |= {code: other.id for secret in other.secrets for code in secret.vouchers}
    for secret in schedule.secrets:
        for number, voucher in enumerate(secret.vouchers, 1):
            if voucher in used:
                raise SeasonError(f"voucher: code {number} is a prize of {used[voucher]} too")
