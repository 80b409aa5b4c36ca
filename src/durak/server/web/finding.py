"""The commands that take a viewer to a table."""

from .. import codes, commands
from ..errors import Error, Refused
from ..limits import NEW_TABLES, WRONG_CODES, Address
from ..live import seating
from ..live.audience import Viewer
from ..live.live_table import LiveTable
from ..node import Node
from ..store import tables
from ..table import arranging
from ..table.searching import Search


async def find_table(
    node: Node,
    address: Address,
    viewer: Viewer,
    token: str,
    command: commands.Create | commands.Join | commands.Watch,
) -> LiveTable:
    if isinstance(command, commands.Create):
        node.load.check()
        node.limits.allowance(NEW_TABLES, address).spend()
        return await _create(node, viewer, codes.table_code_for(token, command.id), command)
    return await _enter(node, address, viewer, command)


async def quick_match(node: Node, address: Address, viewer: Viewer, search: Search) -> LiveTable:
    new_tables = node.limits.allowance(NEW_TABLES, address)
    return await node.lobby.quick_match(viewer, search, may_create=new_tables.spend)


async def _create(node: Node, viewer: Viewer, code: str, command: commands.Create) -> LiveTable:
    host = viewer.attendee.as_person(node.cluster.node)
    room = arranging.private_room(command, host, node.cluster.now())
    # A code that is taken is this very table, asked for again, unless the guest has no seat there.
    while not await node.registry.create(code, room) and not await _has_seat(node, viewer, code):
        code = codes.table_code()
    live = node.registry.table(code)
    await seating.enter(live, viewer, sit=True)
    return live


async def _enter(
    node: Node, address: Address, viewer: Viewer, command: commands.Join | commands.Watch
) -> LiveTable:
    code, sit = codes.as_meant(command.code), isinstance(command, commands.Join)
    seat = command.seat if isinstance(command, commands.Join) else None
    # Each try costs a guess and a right one is refunded, so tries made at once gain nothing.
    guesses = node.limits.allowance(WRONG_CODES, address)
    try:
        guesses.spend()
    except Refused:
        # A guesser in the same household must not keep anyone from their own seat.
        if not await _has_seat(node, viewer, code):
            raise
        refund = False
    else:
        refund = True
    live = node.registry.table(code)
    try:
        if sit and await seating.is_seeking(live):
            await node.lobby.check_delay(viewer.guest.id)
        await seating.enter(live, viewer, sit=sit, seat=seat)
    except Refused as refusal:
        refund = refund and refusal.error is not Error.NO_TABLE
        raise
    finally:
        if refund:
            guesses.refund()
    return live


async def _has_seat(node: Node, viewer: Viewer, code: str) -> bool:
    return code in await node.database.read(tables.seats_of, viewer.guest.id)
