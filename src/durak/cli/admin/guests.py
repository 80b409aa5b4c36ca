"""`durak admin guest`."""

import unicodedata
from pathlib import Path
from typing import Annotated

import typer

from ..serve import Data, DatabaseUrl
from .access import GuestId, guest_called, opened, opened_on_time
from .groups import group
from .output import CsvFile, report, say, when

app = group("Find, rename and ban guests. A running server follows within a second.")


@app.command()
def find(
    text: Annotated[str, typer.Argument(help="Part of a name, or an id; none lists all.")] = "",
    banned: Annotated[bool, typer.Option("--banned", help="Only those who are.")] = False,
    csv: CsvFile = None,
    data: Data = None,
    database: DatabaseUrl = None,
) -> None:
    """List guests with their ids."""
    wanted = _folded(text.strip())
    everyone = "SELECT id, created, banned, name FROM guests ORDER BY created, id"
    # SQLite's own LIKE knows the letter case of English alone.
    with opened(data, database) as sql, sql.snapshot():
        rows = [
            [guest, when(created), "yes" if is_banned else "no", name]
            for guest, created, is_banned, name in sql.stream(everyone)
            if (wanted == guest or wanted in _folded(name)) and (is_banned or not banned)
        ]
    report(["guest", "joined (UTC)", "banned", "name"], rows, csv)


@app.command()
def rename(
    guest: GuestId,
    name: str,
    lock: Annotated[bool, typer.Option("--lock", help="The guest cannot change it.")] = False,
    data: Data = None,
    database: DatabaseUrl = None,
) -> None:
    """Give a guest another name."""
    from ...server.names import clean_name
    from ...server.store import guests

    with opened(data, database) as sql, sql.transaction():
        found, name = guest_called(sql, guest), clean_name(name)
        guests.set_profile(sql, found.id, name)
        if lock:
            guests.set_name_locked(sql, found.id, True)
    say(f"{found.id} is now called {name}" + (" (locked)" if lock or found.name_locked else ""))


@app.command()
def unlock(guest: GuestId, data: Data = None, database: DatabaseUrl = None) -> None:
    """Let a guest choose a name again."""
    from ...server.store import guests

    with opened(data, database) as sql, sql.transaction():
        found = guest_called(sql, guest)
        guests.set_name_locked(sql, found.id, False)
    say(f"May choose a name again: {found.own_name}")


@app.command()
def ban(guest: GuestId, data: Data = None, database: DatabaseUrl = None) -> None:
    """Disconnect a guest, keep them out, and take them off the leaderboards."""
    say(f"Banned: {_set_banned(guest, True, data, database)}")


@app.command()
def unban(guest: GuestId, data: Data = None, database: DatabaseUrl = None) -> None:
    """Let a guest back in, with their ratings."""
    say(f"No longer banned: {_set_banned(guest, False, data, database)}")


def _set_banned(guest: str, banned: bool, data: Path | None, database: str | None) -> str:
    from ...server.safety import bans

    with opened_on_time(data, database) as sql, sql.transaction():
        found = guest_called(sql, guest)
        bans.set_banned(sql, found.id, banned)
    return found.own_name


def _folded(text: str) -> str:
    return unicodedata.normalize("NFKC", text).casefold().replace("ё", "е")
