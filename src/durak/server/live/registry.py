"""The tables in this node's memory, and the sweeps that keep them in step with the database."""

import weakref
from collections.abc import Iterable

from ..errors import Error, Refused
from ..store import Unavailable, tables
from ..table.room import Room
from . import seating
from .bus import Appended, Hint, Said
from .live_table import LiveTable
from .services import Services
from .storing import first_row

#: In milliseconds of play time: how late a duty may be before any node takes it over.
TAKEOVER_AFTER = 3_000
IDLE_LIMIT = 6 * 3_600_000


class Registry:
    def __init__(self, services: Services) -> None:
        self._services = services
        # A table stays in memory exactly as long as a viewer, a timer or a task holds it.
        self._tables = weakref.WeakValueDictionary[str, LiveTable]()
        self._presence_unstored: set[LiveTable] = set()

    def __len__(self) -> int:
        return len(self._tables)

    def table(self, code: str) -> LiveTable:
        """This node's copy of a table. An unknown code is refused when the copy is first read."""
        live = self._tables.get(code)
        if live is None:
            live = self._tables[code] = LiveTable(code, self._services)
        return live

    async def create(self, code: str, room: Room) -> bool:
        """Store a new table. False if the code is taken, or the room's pool already has a table."""
        first = first_row(code, room, self._services.cluster.now())
        return await self._services.database.write(tables.create, first)

    async def expel(self, guest: str, codes: Iterable[str]) -> None:
        for code in codes:
            try:
                await seating.expel(self.table(code), guest)
            except Refused as refusal:
                if refusal.error is not Error.NO_TABLE:
                    raise

    def store_presence_soon(self, live: LiveTable) -> None:
        """In the background or, if the database is down, once it is back."""
        self._services.tasks.start(self._store_presence(live))

    async def _store_presence(self, live: LiveTable) -> None:
        try:
            await seating.store_presence(live)
        except Unavailable:
            self._presence_unstored.add(live)

    def store_presence_again(self) -> None:
        while self._presence_unstored:
            self.store_presence_soon(self._presence_unstored.pop())

    def hear(self, hints: list[Hint]) -> None:
        for hint in hints:
            live = self._tables.get(hint.code)
            if live and isinstance(hint, Appended):
                if not (hint.body and live.follow_at_once(hint.seq, hint.body)):
                    self._services.tasks.start(seating.catch_up(live, hint.seq, hint.body))
            elif live and isinstance(hint, Said):
                live.audience.tell(hint.message.encode(), hint.speaker)

    def drop_nodes(self, dead: frozenset[str]) -> None:
        """Show whoever was connected to these nodes as away."""
        for live in self._watched():
            if live.nodes & dead:
                self.store_presence_soon(live)

    def resume(self) -> None:
        for live in self._watched():
            self._services.tasks.start(seating.resume(live))

    async def poll(self) -> None:
        """Catch up with whatever other nodes did without this one hearing of it."""
        watched = self._watched()
        latest = await self._services.database.read(tables.latest, [live.code for live in watched])
        for live in watched:
            seq = latest.get(live.code)
            if seq is None or seq > live.shown:
                self._services.tasks.start(seating.catch_up(live, seq))

    async def take_over_overdue(self) -> None:
        """Carry on the clocks and bots of tables whose node has gone."""
        services = self._services
        late = await services.database.read(tables.overdue, services.cluster.now() - TAKEOVER_AFTER)
        for code in late:
            services.tasks.start(self.table(code).take_over())

    async def clear_idle(self) -> None:
        services = self._services
        before = services.cluster.now() - IDLE_LIMIT
        while codes := await services.database.write(tables.delete_idle, before):
            for live in filter(None, map(self._tables.get, codes)):
                services.tasks.start(seating.catch_up(live))

    def _watched(self) -> list[LiveTable]:
        return [live for live in self._tables.values() if live.audience.viewers]
