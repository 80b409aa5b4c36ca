"""`durak review`: the coach's verdicts on one seat's moves."""

import json
from pathlib import Path
from typing import Annotated

import typer

from .errors import CliError
from .language import LanguageFlag
from .records import LineFlag, open_record


def review(
    file: Annotated[Path, typer.Argument(help="A game's record.")],
    seat: Annotated[
        int | None,
        typer.Option(help="Whose moves to grade, from 0.", show_default="the record's owner"),
    ] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print the review as JSON.")] = False,
    language: LanguageFlag = None,
    line: LineFlag = None,
) -> None:
    """Grade each move of one seat, on what it could know at the time."""
    from .. import coach
    from ..match.coaching import own_game
    from .terminal.screen import Screen
    from .terminal.verdicts import show_review
    from .terminal.words import system_language

    record, match = open_record(file, line)
    if seat is None and (seat := record.get("seat")) is None:
        raise CliError(f"{file}: say whose moves to grade, with --seat N")
    try:
        game = own_game(match, seat)
    except ValueError as error:
        raise CliError(f"{file}: {error}") from None
    if as_json:
        print(json.dumps(coach.review(game, seat).to_dict()))
    else:
        show_review(Screen(language or system_language()), game, seat)
