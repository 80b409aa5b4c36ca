"""Opening the record that a command was given."""

import re
from itertools import islice
from pathlib import Path
from typing import Annotated, BinaryIO, TypeAlias

import typer

from ..engine.data import Unchecked
from ..engine.document import DocumentError
from ..engine.record import MAX_RECORD_BYTES, load_record
from ..match import Match
from .errors import CliError

_TWO_RECORDS = re.compile(rb"(\xef\xbb\xbf)?\{.*\}\r?\n\{")

LineFlag: TypeAlias = Annotated[
    int | None,
    typer.Option(min=1, max=2**31, help="In a file of JSON Lines, the game's line, from 1."),
]


def open_record(path: Path, line: int | None = None) -> tuple[Unchecked, Match]:
    """The data of a record file, or of one line of it, and the match that it replays to."""
    try:
        with path.open("rb") as file:
            record = load_record(_whole(file) if line is None else _line(file, line))
        return record, Match.from_record(record)
    except OSError as error:
        raise CliError(f"{path}: {error.strerror}") from None
    except DocumentError as error:
        raise CliError(f"{path}: {error}") from None


def _whole(file: BinaryIO) -> bytes:
    # One byte past the limit is enough to refuse a file of any size.
    content = file.read(MAX_RECORD_BYTES + 1)
    if _TWO_RECORDS.match(content):
        raise DocumentError("foreign", "it has a game on each line: choose one with --line N")
    return content


def _line(file: BinaryIO, number: int) -> bytes:
    lines = iter(lambda: file.readline(MAX_RECORD_BYTES + 1), b"")
    if (found := next(islice(lines, number - 1, None), None)) is None:
        raise DocumentError("foreign", f"it has no line {number}")
    return found
