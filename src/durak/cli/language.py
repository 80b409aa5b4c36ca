"""The `--language` flag."""

from typing import TYPE_CHECKING, Annotated, Literal

import typer

from ..translations import LANGUAGES

# Typer reads the choices from the type, and they are known only when the program runs.
if TYPE_CHECKING:
    _Language = str
else:
    _Language = Literal[LANGUAGES]

LanguageFlag = Annotated[_Language | None, typer.Option(show_default="the system's")]
