"""Tables for a terminal or a spreadsheet. In both, what a player typed is only ever text."""

import csv
import io
import re
import sys
from collections.abc import Iterable, Sequence
from datetime import UTC, datetime
from pathlib import Path
from typing import Annotated, TypeAlias

import typer
from rich.cells import cell_len, set_cell_size

from ..errors import CliError
from ..printing import is_harmless

Cell: TypeAlias = str | int | datetime | None
CsvFile: TypeAlias = Annotated[
    Path | None,
    typer.Option("--csv", metavar="FILE", help="Write a CSV file instead; - for standard output."),
]

_MONTH = (
    "(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec"
    r"|янв|фев|мар|апр|ма[йя]|июн|июл|авг|сен|окт|ноя|дек)[^\W\d]*"
)
#: What a spreadsheet would take for a formula, a number, a time, a date or a truth value.
_NOT_TEXT = re.compile(
    rf"\W|\d\w*\W|\d+(e\d+|[ap]m)?\Z|\d+{_MONTH}\d{{0,4}}\Z|{_MONTH}\W*\d[\d\W]*\Z"
    r"|(true|false|истина|ложь)\Z",
    re.IGNORECASE,
)
#: Where the list separator is ";", as in Russia, a cell may start in the middle of ours.
_INNER_FORMULA = re.compile(r"""(?<=[;\t\r\n])(?=[ "]*[=+\-@])""")


def when(time: int | None) -> datetime | None:
    return None if time is None else datetime.fromtimestamp(time / 1000, UTC)


def say(line: str) -> None:
    """Print one line, in which no character can move the cursor or turn the text round."""
    encoding = sys.stdout.encoding or "utf-8"
    print(_harmless(line).encode(encoding, "backslashreplace").decode(encoding))


def report(headings: Sequence[str], rows: Sequence[Sequence[Cell]], file: Path | None) -> None:
    if file:
        write_csv(headings, rows, file)
        return
    lines = [list(headings), *([_harmless(shown(cell)) for cell in row] for row in rows)]
    widths = [max(map(cell_len, column)) for column in zip(*lines, strict=True)]
    for line in lines:
        say("  ".join(map(set_cell_size, line, widths)).rstrip())
    if not rows:
        say("(none)")


def write_csv(headings: Sequence[str], rows: Iterable[Sequence[Cell]], file: Path) -> None:
    text = io.StringIO()
    writer = csv.writer(text)
    writer.writerow(headings)
    writer.writerows(map(_for_a_spreadsheet, row) for row in rows)
    try:
        if str(file) == "-":
            sys.stdout.buffer.write(text.getvalue().encode())
        else:
            _require_no_database(file)
            # Without the mark, Excel does not read Cyrillic as UTF-8.
            file.write_bytes(text.getvalue().encode("utf-8-sig"))
    except OSError as error:
        raise CliError(f"cannot write {file}: {error.strerror}") from None


def shown(cell: Cell) -> str:
    if isinstance(cell, datetime):
        return f"{cell:%Y-%m-%d %H:%M}"
    return "" if cell is None else str(cell)


def _require_no_database(file: Path) -> None:
    if file.is_file():
        with file.open("rb") as old:
            if old.read(16) == b"SQLite format 3\0":
                raise CliError(f"{file} is a database: name another file")


def _for_a_spreadsheet(cell: Cell) -> str:
    if not isinstance(cell, str):
        return shown(cell)
    text = _INNER_FORMULA.sub("'", _harmless(cell.replace("\r\n", "\n"), keep="\n\t"))
    return f"'{text}" if _NOT_TEXT.match(text) else text


def _harmless(text: str, keep: str = "") -> str:
    return "".join(c if is_harmless(c) or c in keep else ascii(c)[1:-1] for c in text)
