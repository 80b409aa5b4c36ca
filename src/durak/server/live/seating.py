"""Changes to a live table's room: viewers coming and going, and the commands between games."""

from collections.abc import Callable

from .. import commands
from ..errors import Error, Refused
from ..store import blocks
from ..store.tables import InRatedGame
from ..table import arranging, dealing, playing, pools, presence
from ..table.events import Event
from ..table.room import Room
from ..table.table import Change, Table
from .audience import Viewer
from .live_table import LiveTable
from .services import Services


async def enter(live: LiveTable, viewer: Viewer, *, sit: bool, seat: int | None = None) -> None:
    """With a `seat`, the viewer sits down in place of the bot there."""
    guest, cluster = viewer.guest.id, live.services.cluster
    avoided = await live.services.database.read(blocks.avoided, guest) if sit else frozenset()

    def take_a_place(table: Table, now: int) -> Room:
        if seat is not None:
            return presence.replace_bot(table, viewer.attendee, seat, now, avoided)
        if sit:
            return presence.sit(table, viewer.attendee, now, avoided)
        attendance = _attendance(live, table.room, live.audience.viewers)
        return presence.watch(table, viewer.attendee, attendance.spectators)

    async with live.locked():
        await _change_room(live, take_a_place, asker=guest, arriving=viewer)
        if playing.returned(await live.state(), guest):
            await live.submit(lambda table, _: playing.returned(table, guest))
        live.audience.admit(viewer, await live.state(), cluster.now())


async def leave(live: LiveTable, viewer: Viewer) -> bool:
    """Returns whether the guest is still in the table's game."""
    async with live.locked():
        live.audience.drop(viewer)
        await _change_room(live, lambda table, _: presence.leave(table, viewer.guest.id))
        return presence.is_bound(await live.state(), viewer.guest.id)


async def expel(live: LiveTable, guest: str) -> None:
    """A guest who is banned or deleted gives up the game and the seat, and leaves no name."""
    async with live.locked():
        for viewer in [viewer for viewer in live.audience.viewers if viewer.guest.id == guest]:
            live.audience.drop(viewer)
        await live.submit(lambda table, _: playing.resigned(table, guest))
        await _change_room(
            live, lambda table, _: presence.nameless(presence.leave(table, guest), guest)
        )


async def stop_waiting_with(live: LiveTable, guest: str, other: str) -> None:
    """End the guest's search, if quick match has seated the other at its table already."""

    def part(table: Table, now: int) -> Room:
        together = pools.is_seeking(table.room) and table.room.find(other)
        return presence.leave(table, guest) if together else table.room

    async with live.locked():
        await _change_room(live, part)


async def show_again(live: LiveTable, viewer: Viewer) -> None:
    """For a viewer who now sees other names."""
    async with live.locked():
        table = await live.state()
        if viewer in live.audience.viewers:
            live.audience.admit(viewer, table, live.services.cluster.now())


async def arrange(live: LiveTable, guest: str, command: commands.Arranging) -> None:
    async with live.locked():
        _check_capacity(live.services, await live.state(), command)
        await _change_room(
            live,
            lambda table, now: arranging.decide(table, now, guest, command),
            asker=guest,
            command=f"{guest} {command.id}",
        )


def _check_capacity(services: Services, table: Table, command: commands.Arranging) -> None:
    if isinstance(command, commands.Bot | commands.Fill):
        services.bots.check(command.level)
    elif isinstance(command, commands.Rematch | commands.Reopen) and table.game:
        score = table.game.match.score
        # The next game of a match is part of what is in play.
        if table.finished and not (score.goal and score.goes_on):
            services.load.check()


async def store_presence(live: LiveTable) -> None:
    """Store who is at the table on this node, and their profiles."""
    async with live.locked():
        await _change_room(live, _as_it_is)


async def catch_up(live: LiveTable, seq: int | None = None, body: str | None = None) -> None:
    """Show the viewers the log up to `seq`. If a deal waits, confirm that they are connected.

    `body` is that entry, if the node that stored it has passed it on.
    """
    async with live.locked():
        if seq and body and live.follow(seq, body):
            return
        table = await live.state(fresh=seq is None or seq > live.shown)
        if dealing.awaits_confirmation(table.room, live.services.cluster.node):
            await _change_room(live, _as_it_is)


async def resume(live: LiveTable) -> None:
    """After an outage: set presence right, and show the clocks as they now stand."""
    async with live.locked():
        await _change_room(live, _as_it_is)
        live.audience.show(await live.state(), Change(False, []), live.services.cluster.now())


async def is_seeking(live: LiveTable) -> bool:
    async with live.locked():
        return pools.is_seeking((await live.state()).room)


async def is_in_quick_game(live: LiveTable, guest: str) -> bool:
    async with live.locked():
        table = await live.state(fresh=True)
        return table.room.quick and presence.is_bound(table, guest)


def _as_it_is(table: Table, now: int) -> Room:
    return table.room


def _attendance(live: LiveTable, room: Room, viewers: list[Viewer]) -> presence.Attendance:
    cluster, here = live.services.cluster, {viewer.guest.id: viewer for viewer in viewers}
    seated = {who.guest: here[who.guest].attendee for _, who in room.people() if who.guest in here}
    return presence.Attendance(
        cluster.node, seated, len(here) - len(seated), cluster.heartbeat.dead
    )


async def _change_room(
    live: LiveTable,
    change: Callable[[Table, int], Room],
    *,
    asker: str | None = None,
    command: str | None = None,
    arriving: Viewer | None = None,
) -> None:
    """Store the room that `change` gives, with who is here and whatever follows from it."""
    busy: set[str] = set()

    def decide(table: Table, now: int) -> Event | None:
        room = change(table, now)
        attendance = _attendance(
            live, room, live.audience.viewers + ([arriving] if arriving else [])
        )
        room = presence.attended(room, attendance, now)
        return arranging.settle(table, room, now, attendance.guests.keys(), busy)

    while asker not in busy:
        try:
            return await live.submit(decide, command)
        except InRatedGame as conflict:
            busy |= conflict.guests
    raise Refused(Error.IN_RATED_GAME)
