"""`durak admin report`."""

from pathlib import Path
from typing import Annotated

import typer

from ..errors import CliError
from ..serve import Data, DatabaseUrl
from .access import GuestId, guest_called, opened, storable
from .groups import group
from .output import Cell, CsvFile, report, say, when

app = group("Read and close players' reports.")


@app.command(name="list")
def list_(
    closed: Annotated[bool, typer.Option("--all", help="Closed ones too.")] = False,
    csv: CsvFile = None,
    data: Data = None,
    database: DatabaseUrl = None,
) -> None:
    """Show the queue. First come the guests whom the most people have reported."""
    from ...server.safety import reports

    with opened(data, database) as sql:
        queue = reports.queue(sql, closed_too=closed)
    headings = ["guest", "name then", "reason", "game", "by", "sent (UTC)", "state", "note"]
    rows: list[list[Cell]] = [
        [*it[:4], it.reporter, when(it.time), "closed" if it.closed else "open", it.note]
        for it in queue
    ]
    report(headings, rows, csv)


@app.command()
def game(
    game: Annotated[str, typer.Argument(help="An id from the queue.", callback=storable)],
    file: Annotated[Path, typer.Argument(help="A new file.")],
    data: Data = None,
    database: DatabaseUrl = None,
) -> None:
    """Save a game's record, for `durak replay` and `durak review`."""
    with opened(data, database) as sql:
        record = sql.value("SELECT record FROM games WHERE id = ?", game)
        seats = sql.rows("SELECT seat, guest FROM game_players WHERE game = ? ORDER BY seat", game)
    if record is None:
        raise CliError(f"no finished game has the id {game!r}")
    try:
        with file.open("x", encoding="utf-8") as saved:
            saved.write(record)
    except OSError as error:
        raise CliError(f"cannot write {file}: {error.strerror}") from None
    report(["seat", "guest"], seats, None)


@app.command()
def close(guest: GuestId, data: Data = None, database: DatabaseUrl = None) -> None:
    """Take the reports about a guest off the queue."""
    from ...server.safety import reports

    with opened(data, database) as sql, sql.transaction():
        closed = reports.close(sql, guest_called(sql, guest).id)
    say(f"Reports closed: {closed}")
