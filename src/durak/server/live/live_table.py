"""A table on this node. `submit` is the whole way of any change: decide, store, and then tell."""

import asyncio
from collections.abc import Awaitable, Callable
from typing import Literal, NotRequired, Self, TypeAlias, TypedDict

from ...engine import Seat
from .. import commands
from ..errors import Error, Refused
from ..store import tables
from ..table import dealing, duties, playing
from ..table.events import Event, LogEntry, Moved
from ..table.frames import SyncReply, sync_reply
from ..table.table import Change, Table
from .audience import Audience
from .bus import Appended, Said
from .duty_timer import DutyTimer
from .services import Services
from .sights import encoded
from .storing import row_for, store

#: Given the table and the play time: what happens next, or None for nothing. It may refuse.
Decision: TypeAlias = Callable[[Table, int], Event | None]

#: Each conflict is another node's progress, so losing this many in a row means overload.
_ATTEMPTS = 20
_DEAL_POLL_SECONDS = 0.02


class Saying(TypedDict):
    kind: commands.SayingKind
    item: str
    #: Who gets a gift.
    to: NotRequired[Seat | None]


class SaidMessage(Saying):
    type: Literal["said"]
    seat: Seat


class LiveTable:
    def __init__(self, code: str, services: Services) -> None:
        self.code, self.services = code, services
        self.audience = Audience()
        self.timer = DutyTimer(services)
        self._lock = asyncio.Lock()
        #: None before the first reading, and while it holds an entry that is not committed.
        self._table: Table | None = None
        #: The last entry that the audience has seen, and where to replay from to reach it.
        self.shown = 0
        self._base: int | None = None
        #: The nodes with anyone at the table, as of that entry.
        self.nodes: set[str] = set()

    async def play(self, guest: str, command: commands.Playing) -> None:
        async with self.locked():
            await self.submit(
                lambda table, _: playing.decide(table, guest, command), f"{guest} {command.id}"
            )

    async def submit(self, decide: Decision, command: str | None = None) -> None:
        """Add the event that `decide` gives to the log, unless that already holds `command`."""
        services, fresh = self.services, self._table is None
        for _ in range(_ATTEMPTS):
            if fresh and await self._read_log(command):
                return
            table, now = await self.state(), services.cluster.now()
            # Storing finds out if this copy was behind. A refusal is made sure of by a fresh one.
            try:
                if event := decide(table, now):
                    self._table, entry = None, LogEntry.stamped(event, now)
                    change = table.apply(entry)
            except Refused:
                self._table, event = table, None
                if fresh:
                    raise
            if event:
                row = row_for(table, entry, command, summarised=change.table)
                if stored := await store(services, table, row, change):
                    self._announce(table, entry, stored, row)
                    return
            elif fresh:
                return
            fresh = True
        raise Refused(Error.UNAVAILABLE, "the table is too busy: try again")

    def _announce(self, table: Table, entry: LogEntry, change: Change, row: tables.Append) -> None:
        """Tell this node's viewers, and then the other nodes, of an entry that is committed."""
        services, nodes_before = self.services, self.nodes
        self._table, self.timer.on_duty = table, True
        self._show(table, change, row.due)
        # A room is large and holds the deal's secret, and storing may redate a game's last move.
        body = None if change.table else row.body
        services.bus.publish(nodes_before | self.nodes, Appended(self.code, table.seq, body))
        if isinstance(entry.event, Moved):
            services.metrics.moves.inc()

    def _show(self, table: Table, change: Change, due: int | None) -> None:
        self.shown, self._base, self.timer.due = table.seq, table.base, due
        if change.table or not self.nodes:
            self.nodes = table.room.nodes
        self.audience.show(table, change, self.services.cluster.now())

    def locked(self) -> Self:
        """`submit` and `state` are called only inside this, so by one task at a time."""
        return self

    def __aenter__(self) -> Awaitable[object]:
        return self._lock.acquire()

    async def __aexit__(self, *failure: object) -> None:
        self._lock.release()
        self.timer.set(self._do_duty)

    async def state(self, *, fresh: bool = False) -> Table:
        """The table as committed. Unless it is `fresh`, another node may know more."""
        if fresh or self._table is None:
            await self._read_log()
        assert self._table
        return self._table

    async def _read_log(self, command: str | None = None) -> bool:
        """Follow and show the entries that this copy lacks. Returns whether `command` is stored."""
        table = self._table
        start = table.seq + 1 if table else self._base
        news = await self.services.database.read(tables.read, self.code, start, command)
        self._table = None
        if news is None:
            self.timer.due = None
            self.audience.close(self.code)
            raise Refused(Error.NO_TABLE)
        for seq, body in news.entries:
            if table is None or seq > table.seq + 1:
                table, change = Table(self.code, seq, LogEntry.from_json(body)), Change(True, [])
            else:
                change = table.apply(LogEntry.from_json(body))
            if seq > self.shown:
                self.timer.on_duty = False
                self._show(table, change, duties.next_due(table))
        self._table = table
        return news.has_command

    def follow(self, seq: int, body: str) -> bool:
        """Show an entry that another node has committed, if it is the very next for this copy."""
        table = self._table
        if table is None or seq != table.seq + 1:
            return False
        self._table, self.timer.on_duty = None, False
        change = table.apply(LogEntry.from_json(body))
        self._table = table
        self._show(table, change, duties.next_due(table))
        return True

    def follow_at_once(self, seq: int, body: str) -> bool:
        """As `follow`, from outside the lock, and so only if nobody holds that."""
        if self._lock.locked() or not self.follow(seq, body):
            return False
        self.timer.set(self._do_duty)
        return True

    async def take_over(self) -> None:
        """Do what is due, which the node on duty has not done."""
        async with self.locked():
            await self.state(fresh=True)
            self.timer.on_duty = True

    async def _do_duty(self) -> None:
        """A time-out, an automatic move or a bot's. The table is not locked while a bot thinks."""
        async with self.locked():
            turn = duties.bot_turn(await self.state())
            if turn is None:
                await self.submit(duties.perform)
                return
        move = await self.services.bots.choose(turn.level, turn.view, turn.face)
        await asyncio.sleep((turn.answer_at(move) - self.services.cluster.now()) / 1000)
        async with self.locked():
            await self.submit(lambda table, now: duties.bot_move(table, now, turn, move))

    async def say(self, guest: str, command: commands.Say) -> None:
        async with self.locked():
            room = (await self.state()).room
        seat = room.seat_of(guest)
        if seat is None:
            raise Refused(Error.NOT_SEATED)
        if command.to is not None and command.to >= len(room.seats):
            raise Refused(Error.BAD_SEAT)
        kind, item, to = command.kind, command.item, command.to
        text = encoded(SaidMessage(type="said", seat=seat, kind=kind, item=item, to=to))
        self.audience.tell(text, guest)
        self.services.bus.publish(room.nodes, Said(self.code, text.decode(), guest))

    async def guests_in(self, game: str) -> tuple[str | None, ...]:
        """By seat, if that is the game at this table."""
        async with self.locked():
            current = (await self.state()).game
            return current.guests if current and current.match.id == game else ()

    async def view(self, guest: str) -> SyncReply:
        """The reply to `sync`. Whoever has done their part of a deal waits for the cards."""
        while True:
            async with self.locked():
                table = await self.state(fresh=True)
                if not dealing.is_imminent(table.room, guest):
                    return sync_reply(table.game, guest)
            await asyncio.sleep(_DEAL_POLL_SECONDS)
