"""Deleting a guest. Other players keep their games, with a nameless player in that seat."""

import secrets

import msgspec

from ...match import Player
from ..node import Node
from ..ranking import bands, boards
from ..ranking.locks import lock_everyone, lock_guests
from ..seasons import prizes, season
from ..store import Sql, notices, tables
from ..store.games import FinishedGame
from ..table.events import Arranged, Dealt, Entry
from ..table.presence import nameless

#: Few enough not to hold other players' moves up.
_GAMES_AT_ONCE = 100


async def delete_guest(node: Node, guest: str) -> None:
    """The guest's own row goes last, so a deletion that was cut short can be asked for again."""
    await node.hall.expel(guest, await node.database.read(_tables_of, guest))
    while await node.database.write(_leave_some_games, guest):
        pass
    await node.database.write(erase, guest)


def erase(sql: Sql, guest: str) -> None:
    # Tables first and then the ratings' locks, as in a game's last move.
    for code in _tables_of(sql, guest):
        _blot_out_of_log(sql, code, guest)
    _delete_rows(sql, guest, "seats", "sitters")
    lock_everyone(sql)
    while _leave_some_games(sql, guest):
        pass
    _leave_rankings(sql, guest)
    _delete_rows(sql, guest, "feedback", "no_shows", "notices")
    sql.run("DELETE FROM guests WHERE id = ?", guest)
    for under_review in season.where(sql, "state = 'review'"):
        prizes.award(sql, under_review)
    notices.recheck(sql, guest)


def forget_the_deleted(sql: Sql, game: FinishedGame) -> None:
    """A game that outlasted a deletion has just been stored with the name that it began with."""
    guests = [guest for guest in game.guests if guest]
    lock_guests(sql, guests)
    for guest in set(guests) - boards.players(sql, guests).keys():
        _leave_some_games(sql, guest)


def _tables_of(sql: Sql, guest: str) -> list[str]:
    return sql.column("SELECT code FROM sitters WHERE guest = ? ORDER BY code", guest)


def _leave_some_games(sql: Sql, guest: str) -> bool:
    # Two players of one game may be deleted at once, and each rewrites its record.
    sql.lock("records")
    games = sql.rows(
        "SELECT id, game_players.finished, seat, record FROM game_players"
        " JOIN games ON id = game WHERE guest = ? LIMIT ?",
        *(guest, _GAMES_AT_ONCE),
    )
    for game, finished, seat, stored in games:
        record = msgspec.json.decode(stored)
        record["players"][seat] = Player().to_dict()
        sql.run(
            "UPDATE games SET record = ? WHERE id = ?", msgspec.json.encode(record).decode(), game
        )
        sql.run(
            "DELETE FROM game_players WHERE guest = ? AND finished = ? AND game = ?",
            *(guest, finished, game),
        )
    return bool(games)


def _blot_out_of_log(sql: Sql, code: str, guest: str) -> None:
    """The id stays, as the table's other entries refer to it, until the table itself goes."""
    query = "SELECT seq, body FROM entries WHERE code = ? AND body LIKE ?"
    for seq, body in sql.rows(query, code, f"%{guest}%"):
        entry = Entry.from_json(body)
        if isinstance(entry.event, Arranged | Dealt):
            event = type(entry.event)(nameless(entry.event.room, guest))
            blotted = Entry(entry.at, entry.time, event).to_json()
            tables.rewrite(sql, code, seq, blotted)


def _leave_rankings(sql: Sql, guest: str) -> None:
    """A place in a final season stays taken, so that nobody's trophy differs from their place."""
    nobody = f"deleted-{secrets.token_hex(8)}"
    final = "season IN (SELECT id FROM seasons WHERE state = 'final')"
    with bands.following(sql, guests=[guest, nobody]):
        sql.run(
            f"UPDATE ratings SET guest = ? WHERE guest = ? AND listed = 1 AND {final}",
            nobody,
            guest,
        )
        _delete_rows(sql, guest, "ratings")
    sql.run("UPDATE prizes SET guest = ? WHERE guest = ?", nobody, guest)
    sql.run(
        "DELETE FROM rivalries WHERE (guest, season, ladder, rival) IN"
        " (SELECT rival, season, ladder, guest FROM rivalries WHERE guest = ?)",
        guest,
    )
    _delete_rows(sql, guest, "rating_changes", "rivalries", "disqualifications")


def _delete_rows(sql: Sql, guest: str, *names: str) -> None:
    for table in names:
        sql.run(f"DELETE FROM {table} WHERE guest = ?", guest)
