"""`durak analyse`: the moves of a position, best first."""

import json
from typing import Annotated

import typer

from .errors import CliError
from .language import LanguageFlag


def analyse(
    text: Annotated[
        list[str],
        typer.Argument(
            help='A position, such as "trump 6H; stock 24; hand 7S 7C 9D JH QS AC; others 6".',
            metavar="TEXT",
        ),
    ],
    as_json: Annotated[bool, typer.Option("--json", help="Print the moves as JSON.")] = False,
    language: LanguageFlag = None,
) -> None:
    """Rank the moves of a position by the chance that each leaves."""
    from ..coach.analysing import analyse_sketch
    from ..engine import position_text
    from .terminal.ranking import show_ranking
    from .terminal.screen import Screen
    from .terminal.words import system_language

    try:
        sketch = position_text.read(" ".join(text))
    except ValueError as error:
        raise CliError(str(error)) from None
    ranked = analyse_sketch(sketch)
    if as_json:
        moves = [each.to_dict() for each in ranked]
        print(json.dumps({"moves": moves, "guessed": not sketch.is_whole}))
    else:
        show_ranking(Screen(language or system_language()), sketch, ranked)
