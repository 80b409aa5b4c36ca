"""The transaction that stores a game's last entry."""

import dataclasses
from collections.abc import Sequence

from msgspec.structs import replace

from ..ranking.locks import lock_guests
from ..store import Sql, games, notices, tables
from ..store.games import FinishedGame
from ..store.tables import Append
from ..table.events import Entry
from .services import FinishHook


def finish(
    sql: Sql, last: Append, game: FinishedGame, away: Sequence[str], hooks: Sequence[FinishHook]
) -> FinishedGame | None:
    """The game as it was stored, or None if the log has moved on."""
    if not tables.append(sql, last):
        return None
    game = _later_than_their_others(sql, last, game)
    games.save(sql, game)
    for guest in away:
        notices.push(sql, guest, {"type": "game_ended", "game": game.id, "code": last.code})
    for hook in hooks:
        hook(sql, game)
    return game


def _later_than_their_others(sql: Sql, last: Append, game: FinishedGame) -> FinishedGame:
    """Clients ask for the games after a time, so each must be later than any stored before it."""
    guests = [guest for guest in game.guests if guest]
    lock_guests(sql, guests)
    time = games.last_finished(sql, guests) + 1
    if time <= game.finished:
        return game
    tables.rewrite(
        sql, last.code, last.seq, replace(Entry.from_json(last.body), time=time).to_json()
    )
    return dataclasses.replace(game, finished=time)
