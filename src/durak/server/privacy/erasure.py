"""Deleting a guest."""

from ..node import Node
from ..ranking import leaderboards
from ..ranking.locks import lock_guests
from ..store import Sql
from ..store.games import FinishedGame
from .holdings import HOLDINGS, leave_some_games, tables_of


async def delete_guest(node: Node, guest: str) -> None:
    """The guest's own row goes last, so a deletion that was cut short can be asked for again."""
    await node.registry.expel(guest, await node.database.read(tables_of, guest))
    while await node.database.write(leave_some_games, guest):
        pass
    await node.database.write(erase, guest)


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
