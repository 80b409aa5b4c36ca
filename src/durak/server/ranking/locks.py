"""Who may change ratings. Locks are taken in one order, so no two holders wait for each other."""

import zlib
from collections.abc import Iterable

from ..errors import Error, Refused
from ..store import Sql

#: Guests share a few locks: games still end side by side, and a season's close can take them all.
_LOCKS = 64


def lock_guests(sql: Sql, guests: Iterable[str]) -> None:
    _lock(sql, {zlib.crc32(guest.encode()) % _LOCKS for guest in guests})


def lock_caller(sql: Sql, guest: str, *others: str) -> None:
    """Before storing what a guest asks for: a socket outlives its guest's deletion by a second."""
    lock_guests(sql, [guest, *others])
    if not sql.row("SELECT 1 FROM guests WHERE id = ?", guest):
        raise Refused(Error.BAD_TOKEN)


def lock_everyone(sql: Sql) -> None:
    """Take every rating lock, so that no node rates a game until this transaction ends."""
    _lock(sql, range(_LOCKS))


def _lock(sql: Sql, numbers: Iterable[int]) -> None:
    for number in sorted(numbers):
        sql.lock(f"ratings {number}")
