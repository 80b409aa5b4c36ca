"""Choosing the database, and opening it."""

import contextlib
from collections.abc import Iterator
from pathlib import Path

from ..settings import Location, StartupError
from .migrations import migrate
from .sql import Sql, Unavailable
from .sqlite import Sqlite

_NOTHING_THERE = "no server has kept its data there"


@contextlib.contextmanager
def connect(location: Location, *, create: bool = True) -> Iterator[Sql]:
    """The database with its schema up to date. Any trouble with it becomes a `StartupError`."""
    try:
        if not create and isinstance(location, Path) and not _has_content(location):
            raise Unavailable(_NOTHING_THERE)
        with contextlib.closing(open_connection(location)) as sql:
            if not create and not sql.tables():
                raise Unavailable(_NOTHING_THERE)
            migrate(sql)
            yield sql
    except Unavailable as error:
        # A URL is not repeated, as it may hold a password.
        place = location if isinstance(location, Path) else "PostgreSQL"
        raise StartupError(f"cannot use {place}: {error}") from None


def _has_content(file: Path) -> bool:
    try:
        return file.stat().st_size > 0
    except FileNotFoundError:
        return False
    except OSError as error:
        raise Unavailable(error.strerror) from None


def open_connection(location: Location, *, impatient: bool = False) -> Sql:
    if isinstance(location, Path):
        return Sqlite(location)
    try:
        from .postgres import Postgres
    except ImportError:
        raise StartupError("PostgreSQL needs its driver: install durak2[postgres]") from None
    sql = Postgres(location)
    if impatient:
        sql.set_timeouts()
    return sql
