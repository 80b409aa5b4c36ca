"""CSV for a spreadsheet, in which what a player typed is only ever text."""

import csv
import io
import re
from collections.abc import Iterable, Sequence
from datetime import datetime
from typing import TypeAlias

from ..printing import harmless

Cell: TypeAlias = str | int | float | datetime | None

#: Without the byte order mark, Excel does not read Cyrillic as UTF-8.
ENCODING = "utf-8-sig"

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
#: By our separator. Where the reader's is the other, a cell may start in the middle of ours.
_INNER_FORMULA = {
    ours: re.compile(rf"""(?<=[{theirs}\t\r\n])(?=[ "]*[=+\-@])""") for ours, theirs in (",;", ";,")
}


def csv_text(headings: Sequence[str], rows: Iterable[Sequence[Cell]], decimal: str = ".") -> str:
    """With a decimal comma, as in Russia, cells are parted by ";", and 1.5 would be a date."""
    separator = ";" if decimal == "," else ","

    def written(cell: Cell) -> str:
        if isinstance(cell, float):
            return f"{cell:g}".replace(".", decimal)
        if not isinstance(cell, str):
            return shown(cell)
        text = _INNER_FORMULA[separator].sub("'", harmless(cell.replace("\r\n", "\n"), "\n\t"))
        return f"'{text}" if _NOT_TEXT.match(text) else text

    file = io.StringIO()
    writer = csv.writer(file, delimiter=separator)
    writer.writerow(headings)
    writer.writerows(map(written, row) for row in rows)
    return file.getvalue()


def shown(cell: Cell) -> str:
    if isinstance(cell, datetime):
        return f"{cell:%Y-%m-%d %H:%M}"
    return "" if cell is None else f"{cell:g}" if isinstance(cell, float) else str(cell)
