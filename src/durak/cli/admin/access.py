"""Reaching the server's database, which a command never creates."""

import contextlib
from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, TypeAlias

import typer

from ...server.settings import StartupError, locate
from ..errors import CliError

if TYPE_CHECKING:
    from ...server.store import Sql
    from ...server.store.guests import Guest


def storable(text: str | None) -> str | None:
    """Bytes that the terminal could not decode would be refused by the database."""
    if text is not None and any(char == "\0" or "\ud800" <= char <= "\udfff" for char in text):
        raise typer.BadParameter("this is not valid text")
    return text


GuestId: TypeAlias = Annotated[
    str,
    typer.Argument(metavar="GUEST", help="An id: see `durak admin guest find`.", callback=storable),
]


@contextlib.contextmanager
def refusals() -> Iterator[None]:
    from ...server.errors import Refused
    from ...server.seasons.season import SeasonError

    try:
        yield
    except (StartupError, SeasonError, Refused) as error:
        raise CliError(str(error)) from None


@contextlib.contextmanager
def opened(data: Path | None, database: str | None) -> Iterator["Sql"]:
    from ...server.store import connect

    with refusals(), connect(locate(data, database), create=False) as sql:
        yield sql


@contextlib.contextmanager
def opened_on_time(data: Path | None, database: str | None) -> Iterator["Sql"]:
    """With any season closed that ended while no server was running."""
    from ...server.seasons import closing

    with opened(data, database) as sql:
        if closing.is_behind(sql):
            with sql.transaction():
                closing.close_ended(sql)
        yield sql


def guest_called(sql: "Sql", guest: str) -> "Guest":
    from ...server.store import guests

    found = guests.by_id(sql, guest.strip().lower())
    if found is None:
        raise CliError(f"no guest has the id {guest!r}: see `durak admin guest find`")
    return found
