"""Files that survive a crash, and that two terminals may share."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TypeAlias

from filelock import FileLock

#: Changes whenever a file does: its size, its number, and the times of its last changes.
Stamp: TypeAlias = tuple[int, int, int, int]

#: Counting a long career under the lock takes seconds. A longer wait means a stopped process.
LOCK_SECONDS = 30


@contextmanager
def locked(path: Path) -> Iterator[None]:
    """Keep other terminals from changing the file. Raises `OSError` if its folder refuses."""
    path.parent.mkdir(parents=True, exist_ok=True)
    with FileLock(path.with_suffix(".lock"), timeout=LOCK_SECONDS):
        yield


def read(path: Path, max_bytes: int) -> bytes | None:
    """A file's bytes, or None if it is missing. It stops one byte past the limit."""
    try:
        with path.open("rb") as file:
            return file.read(max_bytes + 1)
    except (FileNotFoundError, NotADirectoryError):
        return None


def stamp(path: Path) -> Stamp | None:
    """What tells a file from its earlier states, or None if it is missing."""
    try:
        found = path.stat()
    except (FileNotFoundError, NotADirectoryError):
        return None
    return found.st_size, found.st_ino, found.st_mtime_ns, found.st_ctime_ns


def write(path: Path, content: bytes) -> None:
    """Replace a file whole or not at all. The caller holds its lock."""
    # A link to a synchronised folder must stay a link.
    path = path.resolve()
    draft = path.with_name(f"{path.name}.new")
    try:
        with draft.open("wb") as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)
