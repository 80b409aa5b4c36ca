"""Deleting a guest: signed out at once, and erased in batches that any node can carry on."""

import contextlib
import secrets
import time

from ..node import Node
from ..ranking import leaderboards
from ..ranking.locks import lock_guests
from ..store import Sql, Unavailable, notices
from ..store.games import FinishedGame
from .holdings import HOLDINGS, leave_some_games, leave_tables

_TABLES_AT_ONCE = 10
#: How long a guest waits for the reply. What is left then is erased in the background.
_SECONDS_TO_REPLY = 10


async def delete_guest(node: Node, guest: str) -> None:
    await node.database.write(begin, guest)
    deadline = time.monotonic() + _SECONDS_TO_REPLY
    with contextlib.suppress(Unavailable):
        while time.monotonic() < deadline and await _erase_some(node, guest):
            pass


async def finish_deletions(node: Node) -> None:
    """In a random order, so that a long one holds no other up, and nodes share the work."""
    query = "SELECT guest FROM (SELECT guest FROM deletions LIMIT 100) AS due ORDER BY random()"
    while guest := await node.database.read(lambda sql: sql.value(query)):
        await _erase_some(node, guest)


def begin(sql: Sql, guest: str) -> None:
    """Once this is committed the guest cannot come back, and will be erased whatever happens."""
    lock_out = "UPDATE guests SET token_hash = ?, recovery_hash = NULL WHERE id = ?"
    if sql.run(lock_out, secrets.token_hex(16), guest):
        sql.run("INSERT INTO deletions (guest) VALUES (?) ON CONFLICT DO NOTHING", guest)
        notices.recheck(sql, guest)


async def _erase_some(node: Node, guest: str) -> bool:
    """One batch. Returns whether there is more to do."""
    database = node.database
    if codes := await database.read(_some_tables, guest):
        await node.registry.expel(guest, codes)
        await database.write(leave_tables, guest, codes)
        return True
    for holding in HOLDINGS:
        if holding.erase_some is None:
            continue
        if await database.write(holding.erase_some, guest):
            return True
    await database.write(erase, guest)
    return False


def _some_tables(sql: Sql, guest: str) -> list[str]:
    """Games in play come first, since others are waiting there."""
    return sql.column(
        "SELECT code FROM sitters JOIN tables USING (code) WHERE guest = ?"
        " ORDER BY phase NOT IN ('starting', 'playing') LIMIT ?",
        *(guest, _TABLES_AT_ONCE),
    )


def erase(sql: Sql, guest: str) -> None:
    for holding in HOLDINGS:
        if holding.erase:
            holding.erase(sql, guest)


def erase_deleted_players(sql: Sql, game: FinishedGame) -> None:
    """Erase from a newly stored game the names of guests who were deleted while it ran."""
    guests = [guest for guest in game.guests if guest]
    lock_guests(sql, guests)
    for guest in set(guests) - leaderboards.players(sql, guests).keys():
        leave_some_games(sql, guest)
