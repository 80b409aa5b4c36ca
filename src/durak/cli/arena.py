"""`durak arena`: play bots against each other."""

import json
import os
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import asdict
from pathlib import Path
from typing import Annotated, TextIO

import typer
from rich.console import Console
from rich.progress import track
from rich.table import Table

from ..engine.rules import Option
from .arena_games import Arena, Deal, Standing
from .errors import CliError
from .options import rules_from, with_rule_flags
from .round_robin import MEAN_RATING, Pair, Rating, matches, ratings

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
    save: Annotated[
        Path | None,
        typer.Option(metavar="FILE", help="Write each game's record there, as JSON Lines."),
    ] = None,
    round_robin: Annotated[
        bool,
        typer.Option("--round-robin", help="Play --games between each pair, and rate the bots."),
    ] = False,
) -> None:
    """Play bots against each other, each deal from every seat."""
    sides = 2 if round_robin else max(len(bots), 2)
    rules = rules_from({"players": 4 if options.get("teams") and sides == 2 else sides} | options)
    contests = matches(bots, rules, seed) if round_robin else {(0, 1): Arena.of(bots, rules, seed)}
    deals = -(-games // rules.players)
    with _saving_to(save) as file:
        results = {pair: _play(contest, deals, jobs, file) for pair, contest in contests.items()}

    games = deals * rules.players
    report = {"rules": rules.to_dict(), "games": games, "seed": seed}
    title = f"{rules.variant}, {rules.players} players, {rules.deck} cards"
    if round_robin:
        rated = ratings(bots, {pair: first for pair, (first, _) in results.items()}, games)
        pairs = [[asdict(standing) for standing in pair] for pair in results.values()]
        data: dict[str, object] = {"bots": [asdict(rating) for rating in rated], "pairs": pairs}
        tables = [_ratings_table(f"{games} games a pair: {title}", rated), _pairs_table(results)]
    else:
        (standings,) = results.values()
        data = {"bots": [asdict(standing) for standing in standings]}
        tables = [_table(f"{games} games: {title}", standings)]
    if as_json:
        print(json.dumps(report | data))
    else:
        Console(markup=False).print(*tables)


@contextmanager
def _saving_to(path: Path | None) -> Iterator[TextIO | None]:
    if path is None:
        yield None
        return
    try:
        with path.open("w", encoding="utf-8", newline="\n") as file:
            yield file
    except OSError as error:
        raise CliError(f"{path}: {error.strerror}") from None


def _play(contest: Arena, deals: int, jobs: int | None, file: TextIO | None) -> list[Standing]:
    errors = Console(stderr=True)
    played = track(
        contest.play(deals, jobs or min(os.cpu_count() or 1, 60), records=file is not None),
        "Playing",
        total=deals,
        console=errors,
        transient=True,
        disable=not errors.is_terminal,
    )
    return contest.standings(played if file is None else _saved(played, file))


def _saved(deals: Iterable[Deal], file: TextIO) -> Iterator[Deal]:
    """Each deal is written as it ends, so a run that is stopped keeps its games."""
    for deal in deals:
        file.writelines(deal.lines)
        file.flush()
        yield deal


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


def _ratings_table(title: str, rated: list[Rating]) -> Table:
    caption = f"Ratings are on Elo's scale, and their mean is {MEAN_RATING}."
    table = Table("bot", title=title, caption=caption, box=None, min_width=len(caption))
    for heading in ("rating", "95% interval", "score"):
        table.add_column(heading, justify="right")
    for row in rated:
        low, high = row.interval
        table.add_row(row.name, f"{row.rating:.0f}", f"{low:.0f} to {high:.0f}", f"{row.score:.1%}")
    return table


def _pairs_table(results: dict[Pair, list[Standing]]) -> Table:
    table = Table("bot", "against", title="Each pair", box=None)
    for heading in ("score", "95% interval"):
        table.add_column(heading, justify="right")
    for one, other in results.values():
        low, high = one.interval
        table.add_row(one.name, other.name, f"{one.score:.1%}", f"{low:.1%} to {high:.1%}")
    return table
