"""`durak admin season likeness`."""

from typing import Annotated

import typer

from ..serve import Data, DatabaseUrl
from .access import opened_on_time, storable
from .output import Cell, CsvFile, report, say


def likeness(
    season: Annotated[str, typer.Argument(help="An id, or all.", callback=storable)],
    top: Annotated[int, typer.Option(min=1, max=1000, help="Leaders on each ladder.")] = 10,
    games: Annotated[int, typer.Option(min=1, max=1000, help="The latest games of each.")] = 20,
    csv: CsvFile = None,
    data: Data = None,
    database: DatabaseUrl = None,
) -> None:
    """Show how often each leader chose as Master would, and how often each level does."""
    from ...bots import LEVELS
    from ...server.ranking import leaderboards
    from ...server.safety.likeness import latest_games, measure
    from ...server.seasons.season import require
    from ...server.store import guests

    with opened_on_time(data, database) as sql, sql.snapshot():
        if season != leaderboards.ALL_TIME.id:
            require(sql, season)
        boards = [leaderboards.Leaderboard(season, ladder) for ladder in leaderboards.LADDERS]
        leaders = [
            (board.ladder, row.place, guest, latest_games(sql, board, guest.id, games))
            for board in boards
            for row in leaderboards.from_place(sql, board, 1, top)
            if (guest := guests.by_id(sql, row.guest))
        ]
    rows: list[list[Cell]] = []
    for ladder, place, guest, played in leaders:
        found = measure(played)
        counts = (found.own, *found.levels.values())
        shares = [round(100 * n / found.choices) if found.choices else None for n in counts]
        rows.append([ladder, place, guest.id, found.games, found.choices, *shares, guest.own_name])
    percentages = [f"{who} %" for who in ("own", *LEVELS)]
    report(["ladder", "place", "guest", "games", "choices", *percentages, "name"], rows, csv)
    if not csv:
        say("A figure near Master's own is a reason to look at the games. It is no proof.")
