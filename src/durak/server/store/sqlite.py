"""The embedded database. Queries keep to what SQLite 3.34 knows, so there is no RETURNING."""

import os
import sqlite3
import sys
import time
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

from .sql import Row, Sql, Unavailable, marks

#: How long to wait for another process, such as `durak admin`, to finish writing.
_BUSY_SECONDS = 3
_PRAGMAS = (
    # On macOS a plain fsync leaves the data in the drive's cache. Elsewhere this does nothing.
    "fullfsync = ON",
    "journal_mode = WAL",
    "synchronous = FULL",
    "foreign_keys = ON",
    "temp_store = MEMORY",
)
#: These mean a mistake in a query. Any other error is trouble with the file or the disk.
_MISTAKES = (None, sqlite3.SQLITE_ERROR, sqlite3.SQLITE_CONSTRAINT, sqlite3.SQLITE_MISMATCH)


class Sqlite(Sql):
    _BEGIN = "BEGIN IMMEDIATE"
    _BEGIN_SNAPSHOT = "BEGIN"

    def __init__(self, path: Path) -> None:
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            if not path.exists():
                # The file holds the decks of games in play.
                path.touch(0o600)
                give_to_owner(path, path.parent)
            self._db = sqlite3.connect(
                path, timeout=_BUSY_SECONDS, isolation_level=None, check_same_thread=False
            )
        except (OSError, sqlite3.Error) as error:
            raise Unavailable(getattr(error, "strerror", None) or str(error)) from error
        try:
            for pragma in _PRAGMAS:
                self.run(f"PRAGMA {pragma}")
        except Unavailable:
            self.close()
            raise

    def run(self, query: str, *values: object) -> int:
        try:
            return self._db.execute(query, values).rowcount
        except sqlite3.Error as error:
            raise _translated(error) from None

    def rows(self, query: str, *values: object) -> list[Row]:
        try:
            return self._db.execute(query, values).fetchall()
        except sqlite3.Error as error:
            raise _translated(error) from None

    def stream(self, query: str) -> Iterator[Row]:
        try:
            yield from self._db.execute(query)
        except sqlite3.Error as error:
            raise _translated(error) from None

    def insert_many(self, table: str, columns: Sequence[str], rows: Iterable[Row]) -> None:
        query = f"INSERT INTO {table} ({', '.join(columns)}) VALUES ({marks(columns)})"
        try:
            self._db.executemany(query, rows)
        except sqlite3.Error as error:
            raise _translated(error) from None

    def run_script(self, script: str) -> None:
        # `executescript` would commit the transaction that a migration runs in.
        statement = ""
        for line in script.splitlines(keepends=True):
            statement += line
            if sqlite3.complete_statement(statement):
                self.run(statement)
                statement = ""

    def tables(self) -> list[str]:
        return self.column(
            "SELECT name FROM sqlite_master WHERE type = 'table' AND name NOT LIKE 'sqlite%'"
            " ORDER BY name"
        )

    def references(self, table: str) -> list[str]:
        return self.column('SELECT "table" FROM pragma_foreign_key_list(?)', table)

    def columns(self, table: str) -> list[str]:
        return self.column("SELECT name FROM pragma_table_info(?) ORDER BY cid", table)

    def lock(self, name: str) -> None:
        """A transaction here already has the whole file to itself."""

    def now(self) -> int:
        return time.time_ns() // 1_000_000

    def close(self) -> None:
        self._db.close()


def give_to_owner(file: Path, *places: Path) -> None:
    """When root has made `file`, give it to the first other user who owns one of `places`.

    That is the user whom the server runs as, and who could not open a private file of root's.
    """
    if sys.platform != "win32" and os.geteuid() == 0:
        owners = (place.stat() for place in places if place.exists())
        if owner := next((found for found in owners if found.st_uid != 0), None):
            os.lchown(file, owner.st_uid, owner.st_gid)


def _translated(error: sqlite3.Error) -> Exception:
    code = getattr(error, "sqlite_errorcode", None)
    return error if (code and code & 0xFF) in _MISTAKES else Unavailable(str(error))
