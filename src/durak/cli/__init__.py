"""The `durak` command."""

import sys
from collections.abc import Sequence
from typing import Annotated

import typer

from .admin import admin
from .analyse import analyse
from .arena import arena
from .errors import CliError
from .export_site import export_site
from .play import play
from .replay import replay
from .review import review
from .serve import serve

app = typer.Typer(
    help="Durak, the card game. With no command, serves the game and opens it in a browser.",
    add_completion=False,
    pretty_exceptions_enable=False,
)
app.command()(serve)
app.command()(export_site)
app.command()(play)
app.command()(replay)
app.command()(review)
app.command()(analyse)
app.command()(arena)
app.add_typer(admin, name="admin")


def _print_version(asked: bool) -> None:
    if asked:
        import importlib.metadata

        print(f"durak {importlib.metadata.version('durak2')}")
        raise typer.Exit


@app.callback()
def _options(
    version: Annotated[
        bool, typer.Option("--version", callback=_print_version, help="Print the version.")
    ] = False,
) -> None: ...


def main(arguments: Sequence[str] | None = None) -> int:
    """Run a command. Bad input ends with one line on standard error, never a traceback."""
    arguments = sys.argv[1:] if arguments is None else arguments
    try:
        status = app(arguments or ["serve", "--open"], prog_name="durak", standalone_mode=False)
    except CliError as error:
        return _fail(str(error), 1)
    except typer.TyperException as error:
        return _fail(error.format_message(), 2)
    return status if isinstance(status, int) else 0


def _fail(message: str, status: int) -> int:
    line = "".join(char if char.isprintable() else " " for char in message)
    print(f"durak: {' '.join(line.split())}", file=sys.stderr)
    return status
