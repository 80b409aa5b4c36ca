"""`durak admin season`."""

import contextlib
from collections.abc import Iterable, Iterator
from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, TypeAlias

import typer

from ..errors import CliError
from ..serve import Data, DatabaseUrl
from .access import GuestId, guest_called, opened, opened_on_time, storable
from .groups import group
from .output import Cell, CsvFile, report, say, when

if TYPE_CHECKING:
    from ...server.seasons.season import Offer, Season

app = group("Define seasons, check their standings, and release their prizes.")

_File: TypeAlias = Annotated[Path, typer.Argument(metavar="FILE", help="A season's TOML file.")]
_SeasonId: TypeAlias = Annotated[
    str,
    typer.Argument(
        metavar="SEASON", help="An id: see `durak admin season list`.", callback=storable
    ),
]


class _Ladder(StrEnum):
    DUEL = "duel"
    TABLE = "table"


@app.command()
def check(file: _File) -> None:
    """Show what a season file says, and change nothing."""
    from ...server.seasons.file import read_file

    with mistakes_in(file):
        _describe(read_file(file).season)


@app.command()
def load(file: _File, data: Data = None, database: DatabaseUrl = None) -> None:
    """Add the file's season, or change the one with its id. A running server follows at once."""
    from ...server.seasons import planning
    from ...server.seasons.file import read_file

    with mistakes_in(file):
        plan = read_file(file)
    with opened(data, database) as sql, mistakes_in(file), sql.transaction():
        added, now = planning.load(sql, plan), sql.now()
    _describe(plan.season)
    say("The season is added." if added else "The season is updated.")
    if added and plan.season.starts < now:
        say("It has begun already: games count from now on, and the monthly season has ended.")


@app.command()
def cancel(season: _SeasonId, data: Data = None, database: DatabaseUrl = None) -> None:
    """Remove a season in which nobody has played."""
    from ...server.seasons import planning

    with opened_on_time(data, database) as sql, sql.transaction():
        planning.cancel(sql, season)
    say(f"{season} is cancelled.")


@app.command("list")
def list_seasons(csv: CsvFile = None, data: Data = None, database: DatabaseUrl = None) -> None:
    """List all seasons."""
    from ...server.seasons.season import english, where

    with opened_on_time(data, database) as sql:
        now, seasons = sql.now(), where(sql, "tournament = 0")
    rows = [
        [s.id, s.phase(now), when(s.starts), when(s.ends), english(s.name or "(monthly)")]
        for s in seasons
    ]
    report(["season", "phase", "starts (UTC)", "ends (UTC)", "name"], rows, csv)


@app.command()
def standings(
    season: _SeasonId,
    ladder: Annotated[_Ladder | None, typer.Option(show_default="both")] = None,
    top: Annotated[int, typer.Option(min=1, max=10**6, help="How many places to show.")] = 20,
    csv: CsvFile = None,
    data: Data = None,
    database: DatabaseUrl = None,
) -> None:
    """Show the leaders of a season, or of "all" time, and where their points came from."""
    from ...server.ranking import history, leaderboards
    from ...server.seasons.season import require
    from ...server.store import guests

    rows: list[list[Cell]] = []
    with opened_on_time(data, database) as sql, sql.snapshot():
        if season != leaderboards.ALL_TIME.id:
            require(sql, season)
        for board in (
            leaderboards.Leaderboard(season, it)
            for it in leaderboards.LADDERS
            if ladder in (None, it)
        ):
            for row in leaderboards.from_place(sql, board, 1, top):
                player = guests.by_id(sql, row.guest)
                name = player.own_name if player else None
                figures = (round(row.rating), row.games, row.losses)
                habits = history.habits(sql, board, row.guest)
                rows.append([board.ladder, row.place, row.guest, *figures, *habits, name])
        query = "SELECT guest, reason FROM disqualifications WHERE season = ? ORDER BY guest"
        disqualified = sql.rows(query, season)
    figures_shown = ["rating", "games", "losses", *history.Habits._fields]
    report(["ladder", "place", "guest", *figures_shown, "name"], rows, csv)
    for guest, reason in [] if csv else disqualified:
        say(f"Disqualified: {guest} {reason}".rstrip())


@app.command()
def disqualify(
    season: _SeasonId,
    guest: GuestId,
    reason: Annotated[str, typer.Option(help="The guest can read it.", callback=storable)] = "",
    data: Data = None,
    database: DatabaseUrl = None,
) -> None:
    """Take a guest out of a season. Those below move up, and so do their prizes."""
    from ...server.seasons import closing

    with opened_on_time(data, database) as sql, sql.transaction():
        found = guest_called(sql, guest)
        closing.disqualify(sql, season, found.id, reason)
    say(f"Disqualified from {season}: {found.own_name}")


@app.command()
def reinstate(
    season: _SeasonId, guest: GuestId, data: Data = None, database: DatabaseUrl = None
) -> None:
    """Take a disqualification back."""
    from ...server.seasons import closing

    with opened_on_time(data, database) as sql, sql.transaction():
        found = guest_called(sql, guest)
        closing.reinstate(sql, season, found.id)
    say(f"Back in {season}: {found.own_name}")


@app.command()
def release(season: _SeasonId, data: Data = None, database: DatabaseUrl = None) -> None:
    """Show the winners their real prizes. This makes the standings final."""
    from ...server.seasons import closing, prizes

    with opened_on_time(data, database) as sql, sql.transaction():
        closing.release(sql, season)
        released = sum(prize.offer.real for prize in prizes.of_season(sql, season))
    say(f"Real prizes released: {released}. See `durak admin prize list --season {season}`.")


@contextlib.contextmanager
def mistakes_in(file: Path) -> Iterator[None]:
    from ...server.seasons.season import SeasonError

    try:
        yield
    except SeasonError as error:
        raise CliError(f"{file}: {error}") from None


def _describe(season: "Season") -> None:
    from ...server.seasons.calendar import dates_of
    from ...server.seasons.season import english

    say(f"{season.id}: {english(season.name or '')}")
    say(f"From {dates_of(season)}. Games needed for a place: {season.min_games}.")
    report_offers(season.offers)


def report_offers(offers: Iterable["Offer"]) -> None:
    from ...server.seasons.season import english

    rows = [[o.ladder, _places(o), o.kind, o.item or english(o.title or "")] for o in offers]
    report(["ladder", "place", "kind", "prize"], rows, None)


def _places(offer: "Offer") -> str:
    return str(offer.first) if offer.first == offer.last else f"{offer.first}-{offer.last}"
