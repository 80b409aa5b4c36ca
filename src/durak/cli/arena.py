"""`durak arena`: play bots against each other."""

import json
import os
from dataclasses import asdict
from typing import Annotated

import typer
from rich.console import Console
from rich.progress import track
from rich.table import Table

from ..engine.rules import Option
from .arena_games import Arena, Standing
from .options import rules_from, with_rule_flags

MOST_GAMES = 1_000_000
_BOTS_HELP = (
    "A bot for each seat: a name, or module:Class for your own. The last fills any seats left."
    " With --teams, two bots are the two teams."
)


@with_rule_flags
def arena(
    bots: Annotated[list[str], typer.Argument(metavar="BOT BOT...", help=_BOTS_HELP)],
    options: dict[str, Option],
    games: Annotated[
        int,
        typer.Option(min=1, max=MOST_GAMES, help="Rounded up to play each deal from every seat."),
    ] = 200,
    seed: Annotated[int, typer.Option(help="The same seed gives the same games.")] = 0,
    jobs: Annotated[
        int | None, typer.Option(min=1, max=60, help="Processes to use.", show_default="all cores")
    ] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print the results as JSON.")] = False,
) -> None:
    """Play bots against each other, each deal from every seat."""
    players = 4 if options.get("teams") and len(bots) == 2 else max(len(bots), 2)
    rules = rules_from({"players": players} | options)
    contest = Arena.of(bots, rules, seed)
    deals = -(-games // rules.players)
    errors = Console(stderr=True)
    played = track(
        contest.play(deals, jobs or min(os.cpu_count() or 1, 60)),
        "Playing",
        total=deals,
        console=errors,
        transient=True,
        disable=not errors.is_terminal,
    )
    standings = contest.standings(played)
    games = deals * rules.players
    if as_json:
        results = [asdict(standing) for standing in standings]
        print(json.dumps({"rules": rules.to_dict(), "games": games, "seed": seed, "bots": results}))
    else:
        title = f"{games} games: {rules.variant}, {rules.players} players, {rules.deck} cards"
        Console(markup=False).print(_table(title, standings))


def _table(title: str, standings: list[Standing]) -> Table:
    caption = "Score: games not lost, a draw counting half. Times are of the processor, a move."
    table = Table("bot", title=title, caption=caption, box=None, min_width=len(caption))
    for heading in ("score", "95% interval", "durak", "median", "99%", "longest"):
        table.add_column(heading, justify="right")
    for row in standings:
        table.add_row(
            row.name if row.seats == 1 else f"{row.name} ×{row.seats}",
            f"{row.score:.1%}",
            f"{row.interval[0]:.1%} to {row.interval[1]:.1%}",
            f"{row.durak:.1%}",
            *(f"{ms:.1f} ms" for ms in (row.median_ms, row.p99_ms, row.longest_ms)),
        )
    return table
