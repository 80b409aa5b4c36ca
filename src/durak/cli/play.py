"""`durak play`: a game against bots in the terminal."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated

import platformdirs
import typer

from ..bots import LEVELS
from ..bots.cast import CHARACTERS
from ..engine.document import DocumentError
from ..engine.rules import Option
from ..match.outcome import NextLeader
from ..match.players import seat_bots
from ..match.solo import Save
from .errors import CliError
from .language import LanguageFlag
from .options import rules_from, with_rule_flags

_LEVEL_HELP = f"The bots' level: {', '.join(LEVELS)}."
_AGAINST_HELP = f"A character for the next seat, once for each: {', '.join(CHARACTERS)}."
_LEADER_HELP = "Who leads a rematch: the player to the durak's left or right, or the lowest trump."
_IMPORT_HELP = "Add the games of a profile that the page exported, and do not play."


@with_rule_flags
def play(
    options: dict[str, Option],
    level: Annotated[str | None, typer.Option(help=_LEVEL_HELP, show_default="casual")] = None,
    against: Annotated[list[str] | None, typer.Option(metavar="FACE", help=_AGAINST_HELP)] = None,
    remarks: Annotated[bool, typer.Option(help="Let the characters talk.")] = True,
    next_leader: Annotated[NextLeader, typer.Option(help=_LEADER_HELP)] = "left",
    language: LanguageFlag = None,
    auto_move: Annotated[
        bool, typer.Option(help="Take or pass when no card can be played.")
    ] = True,
    data: Annotated[
        Path | None,
        typer.Option(envvar="DURAK_DATA", help="The folder for the career and the saved game."),
    ] = None,
    profile: Annotated[Path | None, typer.Option("--import", help=_IMPORT_HELP)] = None,
) -> None:
    """Play in the terminal. Goes on with the saved game, if there is one."""
    from .terminal.saved_game import SavedGame
    from .terminal.screen import Screen
    from .terminal.session import Session
    from .terminal.words import system_language

    faces = [face.lower() for face in against or ()]
    if faces:
        options = {"players": len(faces) + 1, **options}
    _check_faces(faces, rules_from(options).players - 1)
    if level is not None and level not in LEVELS:
        raise CliError(f"there is no level named {level!r}: choose from {', '.join(LEVELS)}")
    screen = Screen(language or system_language())
    folder = data or platformdirs.user_data_path("durak2", appauthor=False)
    if profile is None:
        session = Session(
            screen, folder, auto_move=auto_move, next_leader=next_leader, remarks=remarks
        )
        session.run(options, level, faces)
        return
    count, unfinished = _import(profile, folder)
    screen.say(screen.words("terminal.imported", count=count))
    if unfinished and SavedGame(folder, screen).adopt(unfinished):
        screen.say(screen.words("terminal.imported_game"))


def _check_faces(faces: list[str], seats: int) -> None:
    try:
        seat_bots([LEVELS[0]] * seats, faces=faces)
    except ValueError as error:
        raise CliError(f"--against: {error}") from None


def _import(path: Path, folder: Path) -> tuple[int, Save | None]:
    """Merge a profile into the career. Gives how many games were new, and the unfinished one."""
    from ..profile.file import MAX_PROFILE_BYTES
    from .terminal.profile_file import ProfileFile

    career = ProfileFile(folder / "career.json")
    with _blaming(career.path):
        career.read()
    with _blaming(path), path.open("rb") as file:
        count = career.merge(file.read(MAX_PROFILE_BYTES + 1))
    with _blaming(career.path):
        career.write()
    return count, career.read_games()["unfinished"]


@contextmanager
def _blaming(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise CliError(f"{path}: {error.strerror or error}") from None
    except DocumentError as error:
        raise CliError(f"{path}: {error}") from None
