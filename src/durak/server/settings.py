"""What an operator may choose."""

from dataclasses import dataclass
from pathlib import Path
from typing import TypeAlias

import platformdirs

#: A browser keeps a player's games by origin, so the port must never move by itself.
DEFAULT_PORT = 8736
LOOPBACK = ("127.0.0.1/32", "::1/128")
IDLE_GUEST_DAYS = 180
#: In milliseconds.
DAY = 24 * 3_600_000

#: An SQLite file, or a PostgreSQL URL.
Location: TypeAlias = Path | str


class StartupError(Exception):
    """The server or its database cannot be used. The message is one line that names the cause."""


@dataclass(frozen=True, slots=True)
class Retention:
    """In days. None is for ever."""

    #: A guest who has nothing here but a name, after their last visit.
    idle_guests: int | None = IDLE_GUEST_DAYS
    #: Finished games, and feedback.
    history: int | None = None


@dataclass(frozen=True, slots=True)
class Operator:
    """Who runs the server, as players are told. Either may be empty."""

    name: str = ""
    contact: str = ""


@dataclass(frozen=True, slots=True)
class Settings:
    location: Location
    host: str = "127.0.0.1"
    port: int = DEFAULT_PORT
    #: Other sites whose pages may use this server, or "*".
    origins: tuple[str, ...] = ()
    #: The addresses and networks whose X-Forwarded-For is believed.
    proxies: tuple[str, ...] = LOOPBACK
    #: The address and port of the Prometheus metrics. With None they are not served.
    metrics: tuple[str, int] | None = None
    retention: Retention = Retention()
    operator: Operator = Operator()


def locate(data: Path | None, database: str | None) -> Location:
    """The database that `--data` and `--database` name."""
    if not database:
        folder = data or platformdirs.user_data_path("durak2", appauthor=False)
        if folder.exists() and not folder.is_dir():
            raise StartupError(f"--data must be a folder, and {folder} is a file")
        return folder / "durak.sqlite3"
    if database.startswith("sqlite:///"):
        return Path(database.removeprefix("sqlite:///"))
    if not database.startswith(("postgresql://", "postgres://")):
        raise StartupError("--database must be a URL that starts with postgresql:// or sqlite:///")
    return database
