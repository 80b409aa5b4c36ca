"""`durak admin tournament`."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated, TypeAlias

import typer

from ..serve import Data, DatabaseUrl
from .access import opened, storable
from .groups import group
from .output import CsvFile, report, say, shown, when
from .seasons import mistakes_in, report_offers

if TYPE_CHECKING:
    from ...server.tournaments.schedules import Schedule

app = group("Schedule tournaments, and see or end anyone's.")

_File: TypeAlias = Annotated[Path, typer.Argument(metavar="FILE", help="A schedule's TOML file.")]
_Code: TypeAlias = Annotated[
    str, typer.Argument(help="See `durak admin tournament list`.", callback=storable)
]
_STARTS_SHOWN = 3


@app.command()
def check(file: _File) -> None:
    """Show what a schedule's file says, and change nothing."""
    from ...server.tournaments.file import read_file

    with mistakes_in(file):
        schedule = read_file(file)
    _describe(schedule, schedule.starts)


@app.command()
def load(file: _File, data: Data = None, database: DatabaseUrl = None) -> None:
    """Add the file's schedule, or change the one with its id. A running server follows at once."""
    from ...server.tournaments import schedules
    from ...server.tournaments.file import read_file

    with mistakes_in(file):
        schedule = read_file(file)
    with opened(data, database) as sql, mistakes_in(file), sql.transaction():
        coming = schedules.load(sql, schedule)
    _describe(schedule, coming.starts)
    say(f"{coming.code} is open for entry, at #/tournament/{coming.code} of the site.")


@app.command()
def cancel(
    schedule: Annotated[str, typer.Argument(help="The id in its file.", callback=storable)],
    data: Data = None,
    database: DatabaseUrl = None,
) -> None:
    """Remove a schedule, and call its coming tournament off."""
    from ...server.tournaments import schedules

    with opened(data, database) as sql, sql.transaction():
        schedules.cancel(sql, schedule)
    say(f"{schedule} is cancelled.")


@app.command("list")
def list_tournaments(csv: CsvFile = None, data: Data = None, database: DatabaseUrl = None) -> None:
    """List all tournaments, the players' own too, newest first."""
    from ...server.seasons.season import english
    from ...server.tournaments import store

    with opened(data, database) as sql, sql.snapshot():
        found = store.where(sql, "1 = 1 ORDER BY created DESC")
        counts = "SELECT tournament, count(*) FROM entrants GROUP BY tournament"
        entrants: dict[str, int] = dict(sql.rows(counts))
    rows = [
        [
            *(each.code, each.phase, when(each.starts), entrants.get(each.code, 0)),
            *(each.schedule, each.organiser, english(each.name)),
        ]
        for each in found
    ]
    headings = ["code", "phase", "starts (UTC)", "entrants", "schedule", "organiser", "name"]
    report(headings, rows, csv)


@app.command()
def standings(
    code: _Code, csv: CsvFile = None, data: Data = None, database: DatabaseUrl = None
) -> None:
    """Show a tournament's standings, with each guest's id."""
    from ...server.codes import as_meant
    from ...server.safety.lens import lens_of
    from ...server.tournaments import sheet, showing

    with opened(data, database) as sql, sql.snapshot():
        snapshot, lens = showing.snapshot(sql, as_meant(code)), lens_of(sql, None)
    report(*sheet.standings(snapshot, "en", lens), csv)


@app.command()
def end(code: _Code, data: Data = None, database: DatabaseUrl = None) -> None:
    """End a tournament once its games in play are over, or call it off if it has not begun."""
    from ...server.codes import as_meant
    from ...server.tournaments import directing, store

    with opened(data, database) as sql, sql.transaction():
        tournament = store.locked(sql, as_meant(code))
        directing.wind_down(sql, tournament)
    over = tournament.phase == "finished"
    say(f"{tournament.code} {'is over' if over else 'ends with the games that are in play'}.")


def _describe(schedule: "Schedule", first: int | None) -> None:
    from ...server.seasons.season import english

    terms, starts = schedule.terms, list[str]()
    while first and len(starts) < _STARTS_SHOWN:
        starts.append(shown(when(first)))
        first = schedule.start_after(first)
    length = f"Rounds: {terms.rounds}" if terms.rounds else f"Arena minutes: {terms.minutes}"
    rules = ", ".join(f"{name} = {value}" for name, value in terms.rules.changes().items())
    say(f"{schedule.id}: {english(schedule.name)}")
    say(f"Starts (UTC): {', '.join(starts)}{', and so on' if first else ''}.")
    say(f"{length}. Rules: {rules or 'the usual'}.")
    report_offers(schedule.offers)
