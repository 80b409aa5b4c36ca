"""Backups, restoring one, and moving to another database. A backup is an SQLite file."""

import contextlib
import sqlite3
import tempfile
from collections.abc import Iterator
from datetime import UTC, datetime
from pathlib import Path

from .settings import Location, StartupError
from .store import Sql, Unavailable, connect
from .store.heartbeat import NODE_TIMEOUT
from .store.sqlite import give_to_owner
from .store.transfer import holds_data, transfer

#: An SQLite database is these files together.
_SUFFIXES = ("", "-wal", "-shm")


def back_up(location: Location, file: Path, *, overwrite: bool = False) -> dict[str, int]:
    """Write one moment of a database that may be in use. Returns each table's number of rows."""
    with connect(location, create=False):
        if _is_part_of(file, location):
            raise StartupError(f"{file} is the database itself: name another file")
    if file.is_dir():
        raise StartupError(f"{file} is a folder: name a file in it")
    if file.exists() and not overwrite:
        raise StartupError(f"{file} exists: name another file, or add --overwrite")
    if Path(f"{file}-wal").exists():
        raise StartupError(f"{file} is open in some program: name another file")
    with _draft(file.parent) as draft:
        counts = transfer(location, draft)
        _seal(draft)
        draft.replace(file)
    return counts


def restore(file: Path, location: Location, *, replace: bool = False) -> Path | None:
    """Check a backup and put it in place. Returns where any data that was there has gone."""
    folder = location.parent if isinstance(location, Path) else Path(tempfile.gettempdir())
    if not file.is_file():
        raise StartupError(f"there is no file {file}")
    if _is_part_of(file, location):
        raise StartupError(f"{file} is the database itself: name a backup")
    with _draft(folder, make_folder=True) as draft:
        _copy_checked(file, draft)
        occupied = _is_occupied(location)
        if occupied and not replace:
            raise StartupError(
                "the database is not empty: add --replace, which keeps a copy of what it holds"
            )
        kept = _name_for_the_old(folder if isinstance(location, Path) else file.parent)
        if isinstance(location, Path):
            give_to_owner(draft, location, folder)
            _move_files(location, kept if occupied else draft.with_name("unused"))
            draft.replace(location)
        else:
            if occupied:
                back_up(location, kept)
            transfer(draft, location, replace=occupied)
    return kept if occupied else None


def move(source: Location, target: Location) -> dict[str, int]:
    """Copy a stopped server's data into an empty database."""
    with connect(source, create=False) as sql:
        _require_stopped(sql, "or what is played from now on would stay behind")
    with connect(target) as sql:
        _require_stopped(sql, "on the new database too")
    return transfer(source, target)


def _require_stopped(sql: Sql, why: str) -> None:
    if sql.row(
        "SELECT 1 FROM pulse, nodes WHERE last_beat > ? AND seen > play_time - ?",
        *(sql.now() - NODE_TIMEOUT, NODE_TIMEOUT),
    ):
        raise _Running(f"a server is running: stop it first, {why}")


class _Running(StartupError): ...


def _is_occupied(location: Location) -> bool:
    if isinstance(location, Path) and not location.exists():
        return Path(f"{location}-wal").exists()
    try:
        with connect(location) as sql:
            _require_stopped(sql, "and all its nodes")
            return holds_data(sql)
    except StartupError as error:
        if isinstance(error, _Running) or not isinstance(location, Path):
            raise
        # A damaged file is the usual reason to restore, and may still be worth something.
        return True


def _copy_checked(file: Path, draft: Path) -> None:
    """Copy a backup to `draft`, and check and migrate the copy. The backup is only read."""
    draft.touch(0o600)
    try:
        with _opened(f"{file.resolve().as_uri()}?mode=ro") as old, _opened(draft.as_uri()) as new:
            old.backup(new)
            [verdict] = new.execute("PRAGMA integrity_check(1)").fetchone()
            if verdict != "ok" or new.execute("PRAGMA foreign_key_check").fetchone():
                raise StartupError(f"{file} is damaged")
    except sqlite3.Error as error:
        raise StartupError(f"{file} is damaged, or no backup: {error}") from None
    try:
        with connect(draft, create=False) as copy, connect(draft.with_name("empty")) as empty:
            if _shape(copy) != _shape(empty):
                raise Unavailable("its tables are not those of its version")
    except StartupError as error:
        cause = str(error).replace(str(draft), str(file))
        raise StartupError(f"nothing was restored: {cause}") from None
    _seal(draft)


def _shape(sql: Sql) -> dict[str, list[str]]:
    return {table: sql.columns(table) for table in sql.tables()}


def _seal(draft: Path) -> None:
    """Clear a copy's heartbeat, so that no server seems to use it, and merge its journal in."""
    with connect(draft) as sql:
        sql.run("UPDATE pulse SET last_beat = 0")
        sql.rows("PRAGMA journal_mode = DELETE")


def _opened(uri: str) -> contextlib.closing[sqlite3.Connection]:
    return contextlib.closing(sqlite3.connect(uri, uri=True))


@contextlib.contextmanager
def _draft(folder: Path, *, make_folder: bool = False) -> Iterator[Path]:
    """A temporary path in `folder`, for a file that is renamed into place once it is complete."""
    try:
        if make_folder:
            folder.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(prefix=".durak-", dir=folder) as scratch:
            yield Path(scratch, "draft").resolve()
    except OSError as error:
        raise StartupError(f"cannot write in {folder}: {error.strerror}") from None


def _is_part_of(file: Path, location: Location) -> bool:
    if not isinstance(location, Path):
        return False
    parts = [Path(f"{location}{suffix}") for suffix in _SUFFIXES]
    return file.exists() and any(part.exists() and part.samefile(file) for part in parts)


def _move_files(database: Path, to: Path) -> None:
    for suffix in _SUFFIXES:
        with contextlib.suppress(FileNotFoundError):
            Path(f"{database}{suffix}").replace(f"{to}{suffix}")


def _name_for_the_old(folder: Path) -> Path:
    return folder / f"durak-replaced-{datetime.now(UTC):%Y%m%d-%H%M%S-%f}.sqlite3"
