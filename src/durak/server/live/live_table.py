"""A table on this node: its viewers' commands one at a time, and the server's own duties."""

import asyncio
import contextlib
from collections.abc import AsyncIterator, Callable
from typing import Any

from .. import commands
from ..errors import Error, Refused
from ..store.tables import InRatedGame
from ..table import arranging, dealing, duties, playing, pools, presence, showing
from ..table.events import Event
from ..table.room import Room
from ..table.table import Change, Table
from .audience import Audience, Viewer, encoded
from .bus import Said
from .replica import Replica
from .services import Services

_RETRY_SECONDS = 1
_DEAL_POLL_SECONDS = 0.02


class LiveTable:
    def __init__(self, code: str, services: Services) -> None:
        self.code = code
        self.audience = Audience()
        self.replica = Replica(code, self.audience, services)
        self._services = services
        self._lock = asyncio.Lock()
        self._timer: asyncio.TimerHandle | None = None
        self._acting = False

    @contextlib.asynccontextmanager
    async def _alone(self) -> AsyncIterator[Replica]:
        async with self._lock:
            try:
                yield self.replica
            finally:
                self._set_timer()

    # Coming and going

    async def enter(self, viewer: Viewer, *, sit: bool) -> None:
        guest, cluster = viewer.guest, self._services.cluster

        def take_a_place(table: Table, now: int) -> Room:
            if sit:
                return presence.sit(table, viewer.attendee, now)
            return presence.watch(table, viewer.attendee, cluster.node)

        async with self._alone() as replica:
            await self._rearrange(take_a_place, asker=guest.id, arriving=viewer)
            if playing.returned(await replica.table(), guest.id):
                await replica.submit(lambda table, _: playing.returned(table, guest.id))
            await self.audience.admit(viewer, await replica.table(), cluster.now())

    async def leave(self, viewer: Viewer) -> bool:
        """Returns whether the guest is still in the table's game."""
        async with self._alone() as replica:
            self.audience.drop(viewer)
            await self._rearrange(lambda table, _: presence.leave(table, viewer.guest.id))
            return presence.is_bound(await replica.table(), viewer.guest.id)

    async def expel(self, guest: str) -> None:
        """A guest who is banned or deleted gives up the game and the seat, and leaves no name."""
        async with self._alone() as replica:
            for viewer in [viewer for viewer in self.audience.viewers if viewer.guest.id == guest]:
                self.audience.drop(viewer)
            await replica.submit(lambda table, _: playing.resigned(table, guest))
            await self._rearrange(
                lambda table, _: presence.nameless(presence.leave(table, guest), guest)
            )

    async def call_the_roll(self) -> None:
        """Store who is at the table on this node, and their profiles."""
        async with self._alone():
            await self._rearrange(lambda table, _: table.room)

    async def _rearrange(
        self,
        change: Callable[[Table, int], Room],
        *,
        asker: str | None = None,
        command: str | None = None,
        arriving: Viewer | None = None,
    ) -> None:
        """Store the room that `change` gives, with who is here and whatever follows from it."""
        cluster = self._services.cluster
        busy: set[str] = set()

        def decide(table: Table, now: int) -> Event | None:
            viewers = (*self.audience.viewers, *([arriving] if arriving else []))
            guests = {viewer.guest.id: viewer.attendee for viewer in viewers}
            attendance = presence.Attendance(cluster.node, guests, cluster.pulse.dead)
            room = presence.attended(change(table, now), attendance, now)
            return arranging.settle(table, room, now, guests.keys(), busy)

        while asker not in busy:
            try:
                return await self.replica.submit(decide, command)
            except InRatedGame as conflict:
                busy |= conflict.guests
        raise Refused(Error.IN_RATED_GAME)

    # Commands

    async def arrange(self, guest: str, command: commands.Arranging) -> None:
        async with self._alone():
            await self._rearrange(
                lambda table, now: arranging.decide(table, now, guest, command),
                asker=guest,
                command=f"{guest} {command.id}",
            )

    async def play(self, guest: str, command: commands.Playing) -> None:
        async with self._alone() as replica:
            await replica.submit(
                lambda table, _: playing.decide(table, guest, command), f"{guest} {command.id}"
            )

    async def say(self, guest: str, command: commands.Say) -> None:
        async with self._alone() as replica:
            room = (await replica.table()).room
        seat = room.seat_of(guest)
        if seat is None:
            raise Refused(Error.NOT_SEATED)
        if command.to is not None and command.to >= len(room.seats):
            raise Refused(Error.BAD_SEAT)
        said = {"seat": seat, "kind": command.kind, "item": command.item, "to": command.to}
        text = encoded({"type": "said", **said})
        await self.audience.tell(text)
        if room.nodes - {self._services.cluster.node}:
            self._services.bus.publish(Said(self.code, text))

    async def view(self, guest: str) -> dict[str, Any]:
        """The reply to `sync`. Whoever has done their part of a deal waits for the cards."""
        while True:
            async with self._alone() as replica:
                table = await replica.table(fresh=True)
                if not dealing.is_imminent(table.room, guest):
                    game = table.sitting and table.sitting.match.id
                    return {"view": showing.view_of(table, guest), "game": game}
            await asyncio.sleep(_DEAL_POLL_SECONDS)

    async def is_seeking(self) -> bool:
        async with self._alone() as replica:
            return pools.is_seeking((await replica.table()).room)

    async def holds_to_quick_game(self, guest: str) -> bool:
        async with self._alone() as replica:
            table = await replica.table(fresh=True)
            return table.room.quick and presence.is_bound(table, guest)

    # Keeping up with other nodes

    async def catch_up(self, seq: int | None = None) -> None:
        """Show the viewers the log up to `seq` at least, or whatever has become of it."""
        async with self._alone() as replica:
            table = await replica.table(fresh=seq is None or seq > replica.shown)
            if dealing.awaits_confirmation(table.room, self._services.cluster.node):
                await self._rearrange(lambda table, _: table.room)

    async def resume(self) -> None:
        """After an outage: set presence right, and show the clocks as they now stand."""
        await self.call_the_roll()
        async with self._alone() as replica:
            now = self._services.cluster.now
            await self.audience.show(await replica.table(), Change(False, []), now())

    # Time-outs, automatic moves and bots

    async def take_over(self) -> None:
        """Do what is due, which the node on duty has not done."""
        async with self._alone() as replica:
            await replica.table(fresh=True)
            replica.on_duty = True

    def _set_timer(self, at_least: float = 0) -> None:
        if self._timer:
            self._timer.cancel()
            self._timer = None
        due, services = self.replica.due, self._services
        if due is not None and self.replica.on_duty and not self._acting:
            delay = max(at_least, (due - services.cluster.now()) / 1000)
            self._timer = asyncio.get_running_loop().call_later(delay, self._wake)

    def _wake(self) -> None:
        self._timer, self._acting = None, True
        self._services.tasks.start(self._act())

    async def _act(self) -> None:
        pause: float = _RETRY_SECONDS
        try:
            await self._do_duty()
            pause = 0 if self._services.cluster.in_touch else _RETRY_SECONDS
        finally:
            self._acting = False
            self._set_timer(pause)

    async def _do_duty(self) -> None:
        async with self._alone() as replica:
            asked = duties.question(await replica.table())
            if asked is None:
                await replica.submit(duties.perform)
                return
        move = await self._services.thinkers.choose(asked.level, asked.view)
        await asyncio.sleep((asked.answer_at(move) - self._services.cluster.now()) / 1000)
        async with self._alone() as replica:
            await replica.submit(lambda table, now: duties.bot_move(table, now, asked, move))
