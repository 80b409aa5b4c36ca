"""Who is connected, to whichever node. Each node stores its own guests."""

import time
from collections.abc import Callable, Collection, Iterable, Sequence
from typing import Literal, TypeAlias

from ..live.services import Services
from ..store import Sql
from ..store.sql import marks

Whereabouts: TypeAlias = Literal["off", "on", "playing"]

#: In seconds. A page opens a new socket at every table, and a reload is no departure.
LINGER = 5.0


class Register:
    """Keeps this node's rows true to `connected`, which gives the ids of its guests."""

    def __init__(self, services: Services, connected: Callable[[], Iterable[str]]) -> None:
        self._services, self._connected = services, connected
        #: The guests who may have a row, and when each was last connected.
        self._seen: dict[str, float] = {}
        self._stored: set[str] = set()

    async def store(self) -> None:
        now = time.monotonic()
        self._seen |= dict.fromkeys(self._connected(), now)
        gone = {guest for guest, when in self._seen.items() if now - when > LINGER}
        come = self._seen.keys() - self._stored - gone
        if come or gone:
            # If the write fails it may yet have been made, so the next does it all again.
            self._stored -= gone
            await self._services.database.write(_store, self._services.cluster.node, come, gone)
            self._stored |= come
            self._seen = {guest: when for guest, when in self._seen.items() if guest not in gone}


def _store(sql: Sql, node: str, come: Iterable[str], gone: Iterable[str]) -> None:
    for guest in come:
        sql.run(
            "INSERT INTO connections (guest, node) SELECT id, ? FROM guests WHERE id = ?"
            " ON CONFLICT DO NOTHING",
            *(node, guest),
        )
    for guest in gone:
        sql.run("DELETE FROM connections WHERE guest = ? AND node = ?", guest, node)


def of(sql: Sql, guests: Sequence[str], alive: Collection[str]) -> dict[str, Whereabouts]:
    """Those of the guests who are connected to a node that is `alive`."""
    query = (
        "SELECT guest, node, EXISTS (SELECT 1 FROM seats JOIN tables USING (code)"
        " WHERE seats.guest = connections.guest AND phase = 'playing')"
        f" FROM connections WHERE guest IN ({marks(guests)})"
    )
    rows = sql.rows(query, *guests) if guests else []
    return {guest: "playing" if plays else "on" for guest, node, plays in rows if node in alive}


def delete_of_forgotten_nodes(sql: Sql) -> None:
    sql.run("DELETE FROM connections WHERE node NOT IN (SELECT id FROM nodes)")
