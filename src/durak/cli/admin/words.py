"""`durak admin word`."""

import re
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, TypeAlias

import typer

from ..errors import CliError
from ..serve import Data, DatabaseUrl
from .access import opened, storable
from .groups import group
from .output import Cell, CsvFile, report, say

if TYPE_CHECKING:
    from ...server.store import Sql

app = group("Change which words keep a name from strangers.")

_Word: TypeAlias = Annotated[str, typer.Argument(metavar="WORD", callback=storable)]
_PLAIN = r"[^\W_]{2,40}"


@app.command()
def forbid(word: _Word, data: Data = None, database: DatabaseUrl = None) -> None:
    """Hide the names that have this word, in any disguise. A * at either end is any letters."""
    from ...server.store import name_words

    word = _checked(word, rf"\*?{_PLAIN}\*?", ", and may have a * at either end")
    _change(lambda sql: name_words.put(sql, word, allowed=False), data, database)


@app.command()
def allow(word: _Word, data: Data = None, database: DatabaseUrl = None) -> None:
    """Let this whole word, as it is spelt, stand in a name."""
    from ...server.store import name_words

    word = _checked(word, _PLAIN)
    _change(lambda sql: name_words.put(sql, word, allowed=True), data, database)


@app.command()
def forget(word: _Word, data: Data = None, database: DatabaseUrl = None) -> None:
    """Take back a `forbid` or an `allow`."""
    from ...server.safety.spelling import folded
    from ...server.store import name_words

    def remove(sql: "Sql") -> None:
        if not name_words.remove(sql, folded(word.strip())):
            raise CliError(f"{word!r} is not one of your words: see `durak admin word list`")

    _change(remove, data, database)


@app.command(name="list")
def list_(csv: CsvFile = None, data: Data = None, database: DatabaseUrl = None) -> None:
    """List the words that you have forbidden or allowed."""
    from ...server.store import name_words

    with opened(data, database) as sql:
        forbidden, allowed = name_words.listed(sql)
    rows = [*([w, "forbidden"] for w in forbidden), *([w, "allowed"] for w in allowed)]
    report(["word", "is"], rows, csv)


def _checked(word: str, shape: str, more: str = "") -> str:
    from ...server.safety.spelling import folded

    word = folded(word.strip())
    if not re.fullmatch(shape, word) or not any(map(str.isalpha, word)):
        raise CliError(f"a word has 2 to 40 letters, or letters and digits{more}")
    return word


def _change(change: Callable[["Sql"], None], data: Path | None, database: str | None) -> None:
    """Make the change, and show whose names it hides or shows."""
    from ...server.safety import name_filter
    from ...server.store import notices

    with opened(data, database) as sql:
        before = name_filter.current(sql)
        with sql.transaction():
            change(sql)
        after = name_filter.current(sql)
        # Outside the transaction, since judging every name is slow and would hold moves up.
        rows: list[list[Cell]] = [
            [guest, "shown" if after.passes(name) else "hidden", name]
            for guest, name in sql.rows("SELECT id, name FROM guests ORDER BY created, id")
            if before.passes(name) != after.passes(name)
        ]
        with sql.transaction():
            for guest, *_ in rows:
                notices.recheck(sql, str(guest))
    say("Saved. The names that this changes:")
    report(["guest", "is now", "name"], rows, None)
