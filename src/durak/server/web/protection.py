"""The commands by which a guest blocks or reports another."""

from typing import TypedDict

from .. import commands
from ..errors import Error, Refused
from ..friends import friendships
from ..limits import REPORTS, Address
from ..live import seating
from ..live.live_table import LiveTable
from ..node import Node
from ..ranking.locks import lock_caller
from ..safety import reports
from ..store import Sql, blocks, guests, notices, tables
from ..store.guests import Guest, GuestDict

MOST_BLOCKS = 1000


class BlockList(TypedDict):
    #: The latest first, by the names that strangers see.
    blocked: list[GuestDict]


async def change_blocks(node: Node, guest: str, command: commands.Blocking) -> BlockList:
    if isinstance(command, commands.Block):
        await node.database.write(_block, guest, command.guest)
        for code, phase in (await node.database.read(tables.seats_of, guest)).items():
            if phase == "waiting":
                await seating.stop_waiting_with(node.registry.table(code), guest, command.guest)
    elif isinstance(command, commands.Unblock):
        await node.database.write(_unblock, guest, command.guest)
    return await node.database.read(_block_list, guest)


async def report(
    node: Node, address: Address, guest: str, table: LiveTable | None, command: commands.Report
) -> None:
    node.limits.allowance(REPORTS, address).spend()
    in_play = await table.guests_in(command.game) if table and command.game else ()
    await node.database.write(_report, guest, command, in_play=command.guest in in_play)


def _block(sql: Sql, guest: str, other: str) -> None:
    _another(sql, guest, other)
    if len(set(blocks.made_by(sql, guest)) - {other}) >= MOST_BLOCKS:
        raise Refused(Error.TOO_MANY_BLOCKS, f"a guest may block {MOST_BLOCKS} others")
    friendships.unfriend(sql, guest, other)
    blocks.add(sql, guest, other)
    friendships.tell(sql, guest)
    _recheck(sql, guest, other)


def _unblock(sql: Sql, guest: str, other: str) -> None:
    if blocks.remove(sql, guest, other):
        friendships.tell(sql, guest)
        _recheck(sql, guest, other)


def _recheck(sql: Sql, *both: str) -> None:
    for guest in both:
        notices.recheck(sql, guest)


def _block_list(sql: Sql, guest: str) -> BlockList:
    ids = blocks.made_by(sql, guest)
    found = guests.by_ids(sql, ids)
    return {"blocked": [found[other].to_dict() for other in ids if other in found]}


def _report(sql: Sql, guest: str, command: commands.Report, *, in_play: bool) -> None:
    reported = _another(sql, guest, command.guest)
    played = "SELECT 1 FROM game_players WHERE game = ? AND guest = ?"
    if command.game and not in_play and not sql.row(played, command.game, reported.id):
        raise Refused(Error.NOT_FOUND, "that player has played no such game")
    reports.file(sql, guest, reported, command)


def _another(sql: Sql, guest: str, other: str) -> Guest:
    """The other guest. Both are locked against deletion."""
    if other == guest:
        raise Refused(Error.BAD_MESSAGE, "that is this guest's own id")
    lock_caller(sql, guest, other)
    found = guests.by_id(sql, other)
    if found is None:
        raise Refused(Error.NOT_FOUND, "there is no such player")
    return found
