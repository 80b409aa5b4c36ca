"""Tables for a terminal or a spreadsheet. In both, what a player typed is only ever text."""

import sys
from collections.abc import Iterable, Sequence
from datetime import UTC, datetime
from pathlib import Path
from typing import Annotated, TypeAlias

import typer
from rich.cells import cell_len, set_cell_size

from ...printing import harmless
from ...server.spreadsheet import ENCODING, csv_text
from ...server.spreadsheet import Cell as Cell
from ...server.spreadsheet import shown as shown
from ..errors import CliError

CsvFile: TypeAlias = Annotated[
    Path | None,
    typer.Option("--csv", metavar="FILE", help="Write a CSV file instead; - for standard output."),
]


def when(time: int | None) -> datetime | None:
    return None if time is None else datetime.fromtimestamp(time / 1000, UTC)


def say(line: str) -> None:
    """Print one line, in which no character can move the cursor or turn the text round."""
    encoding = sys.stdout.encoding or "utf-8"
    print(harmless(line).encode(encoding, "backslashreplace").decode(encoding))


def report(headings: Sequence[str], rows: Sequence[Sequence[Cell]], file: Path | None) -> None:
    if file:
        write_csv(headings, rows, file)
        return
    lines = [list(headings), *([harmless(shown(cell)) for cell in row] for row in rows)]
    widths = [max(map(cell_len, column)) for column in zip(*lines, strict=True)]
    for line in lines:
        say("  ".join(map(set_cell_size, line, widths)).rstrip())
    if not rows:
        say("(none)")


def write_csv(headings: Sequence[str], rows: Iterable[Sequence[Cell]], file: Path) -> None:
    text = csv_text(headings, rows)
    try:
        if str(file) == "-":
            sys.stdout.buffer.write(text.encode())
        else:
            _require_no_database(file)
            file.write_bytes(text.encode(ENCODING))
    except OSError as error:
        raise CliError(f"cannot write {file}: {error.strerror}") from None


def _require_no_database(file: Path) -> None:
    if file.is_file():
        with file.open("rb") as old:
            if old.read(16) == b"SQLite format 3\0":
                raise CliError(f"{file} is a database: name another file")
