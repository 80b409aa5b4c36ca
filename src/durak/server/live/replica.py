"""One node's copy of a table's log: validate, append, and only after the commit tell anyone."""

import time
from collections.abc import Callable
from typing import TypeAlias

from ..errors import Error, Refused
from ..store import Sql, no_shows, tables
from ..store.games import FinishedGame
from ..store.tables import Append
from ..table import duties, showing
from ..table.events import Entry, Event, Moved
from ..table.table import Change, Table
from .audience import Audience
from .bus import Appended
from .finishing import finish
from .services import Services

#: Given the table and the play time: what happens next, or None for nothing. It may refuse.
Decision: TypeAlias = Callable[[Table, int], Event | None]

#: Each conflict is another node's progress, so losing this many in a row means overload.
_ATTEMPTS = 20


class Replica:
    """Its owner calls it from one task at a time."""

    def __init__(self, code: str, audience: Audience, services: Services) -> None:
        self.code = code
        self._audience, self._services = audience, services
        #: None before the first reading, and while it holds an entry that is not committed.
        self._table: Table | None = None
        #: The last entry that the audience has seen, and where to replay from to reach it.
        self.shown = 0
        self._base: int | None = None
        #: Whether this node wrote the last entry, and so sees to what is due next.
        self.on_duty = False
        #: When that is, and the nodes with anyone at the table, as of the last entry shown.
        self.due: int | None = None
        self.nodes: set[str] = set()

    async def table(self, *, fresh: bool = False) -> Table:
        """The table as committed. Unless it is `fresh`, another node may know more."""
        if fresh or self._table is None:
            await self._catch_up()
        assert self._table
        return self._table

    async def submit(self, decide: Decision, command: str | None = None) -> None:
        """Append what `decide` gives, unless the log already holds `command`."""
        # An append finds out by itself if the copy was behind. A refusal has to be made sure of.
        fresh = self._table is None
        for _ in range(_ATTEMPTS):
            if fresh and await self._catch_up(command):
                return
            table, now = await self.table(), self._services.cluster.now()
            try:
                event = decide(table, now)
            except Refused:
                if fresh:
                    raise
                event = None
            if event is None and fresh:
                return
            if event and await self._append(table, stamped(event, now), command):
                return
            fresh = True
        raise Refused(Error.UNAVAILABLE, "the table is too busy: try again")

    async def _catch_up(self, command: str | None = None) -> bool:
        """Read and show what this copy lacks. Returns whether the log holds `command`."""
        table = self._table
        start = table.seq + 1 if table else self._base
        news = await self._services.database.read(tables.read, self.code, start, command)
        if news is None:
            self._table, self.due = None, None
            await self._audience.close(self.code)
            raise Refused(Error.NO_TABLE)
        self._table = None
        for seq, body in news.entries:
            if table is None:
                table, change = Table(self.code, seq, Entry.from_json(body)), Change(False, None)
            else:
                change = table.apply(Entry.from_json(body))
            if seq > self.shown:
                self.on_duty = False
                await self._show(table, change, _due(table))
        self._table = table
        return news.has_command

    async def _append(self, table: Table, entry: Entry, command: str | None) -> bool:
        services, self._table = self._services, None
        change = table.apply(entry)
        row = row_for(table, entry, command, summarised=change.table)
        with services.metrics.commit_seconds.time():
            stored = await self._store(table, row, change)
        if not stored:
            services.metrics.conflicts.inc()
            return False

        if change.ended:
            change = change._replace(ended=table.finished)
        told = self.nodes
        self._table, self.on_duty = table, True
        await self._show(table, change, row.due)
        if (told | self.nodes) - {services.cluster.node}:
            services.bus.publish(Appended(self.code, table.seq))
        if isinstance(entry.event, Moved):
            services.metrics.moves.inc()
        if change.ended:
            services.metrics.games.inc()
        return True

    async def _store(self, table: Table, row: Append, change: Change) -> bool:
        database, hooks = self._services.database, self._services.finish_hooks
        if game := change.ended:
            table.finished = await database.write(finish, row, game, _away(table, game), hooks)
            return table.finished is not None
        if change.no_shows:
            return await database.write(_call_off, row, change.no_shows)
        if row.summary:
            return await database.write(tables.append, row)
        return await database.write_statement(lambda sql: tables.append(sql, row))

    async def _show(self, table: Table, change: Change, due: int | None) -> None:
        self.shown, self._base, self.due = table.seq, table.base, due
        if change.table or not self.nodes:
            self.nodes = table.room.nodes
        await self._audience.show(table, change, self._services.cluster.now())


def stamped(event: Event, now: int) -> Entry:
    return Entry(now, time.time_ns() // 1_000_000, event)


def row_for(table: Table, entry: Entry, command: str | None, *, summarised: bool) -> Append:
    """What to store for an entry that `table` has just followed."""
    summary = showing.summary(table) if summarised else None
    return Append(
        table.code, table.seq, command, entry.to_json(), table.base, _due(table), entry.at, summary
    )


def _due(table: Table) -> int | None:
    duty = duties.next_duty(table)
    return duty.due if duty else None


def _away(table: Table, game: FinishedGame) -> list[str]:
    here = {person.guest for _, person in table.room.people() if person.here}
    return [guest for guest in game.guests if guest and guest not in here]


def _call_off(sql: Sql, last: Append, absent: tuple[str, ...]) -> bool:
    stored = tables.append(sql, last)
    if stored:
        no_shows.add(sql, last.code, absent)
    return stored
