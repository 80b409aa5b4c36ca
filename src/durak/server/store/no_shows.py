"""Rated games that a guest never began, and how long they delay the guest's next search."""

from collections.abc import Iterable

from .sql import Sql

#: In milliseconds.
_REMEMBERED = 6 * 3_600_000
#: The wait after each no-show in that time. The first two are free: anybody's connection can fail.
_DELAYS = tuple(minutes * 60_000 for minutes in (0, 0, 1, 2, 5, 10, 15))


def add(sql: Sql, code: str, guests: Iterable[str]) -> None:
    for guest in guests:
        sql.run(
            "INSERT INTO no_shows (guest, code, time) VALUES (?, ?, ?) ON CONFLICT DO NOTHING",
            *(guest, code, sql.now()),
        )


def delay(sql: Sql, guest: str) -> int:
    """The milliseconds until the guest may search again."""
    now = sql.now()
    query = "SELECT time FROM no_shows WHERE guest = ? AND time > ?"
    times: list[int] = sql.column(query, guest, now - _REMEMBERED)
    return max(0, max(times) + _DELAYS[: len(times)][-1] - now) if times else 0


def delete_old(sql: Sql) -> None:
    sql.run("DELETE FROM no_shows WHERE time <= ?", sql.now() - _REMEMBERED)
