"""Committing a table's next entry, in one transaction with all that it causes."""

import dataclasses
import time
from collections.abc import Sequence
from typing import Literal, TypedDict

from msgspec.structs import replace

from ..ranking.locks import lock_guests
from ..store import Sql, games, no_shows, notices, tables
from ..store.games import FinishedGame
from ..store.tables import Append
from ..table import duties, showing
from ..table.events import Arranged, LogEntry
from ..table.room import Room
from ..table.table import Change, Table
from .services import FinishHook, Services


class GameBeganMessage(TypedDict):
    """For a player who was away from the table."""

    type: Literal["game_began"]
    code: str


class GameEndedMessage(TypedDict):
    """For a player who was away from the table."""

    type: Literal["game_ended"]
    game: str
    code: str


def row_for(table: Table, entry: LogEntry, command: str | None, *, summarised: bool) -> Append:
    """What to store for an entry that `table` has just followed."""
    summary, due = showing.summary(table) if summarised else None, duties.next_due(table)
    return Append(
        table.code, table.seq, command, entry.to_json(), table.base, due, entry.at, summary
    )


def first_row(code: str, room: Room, now: int) -> Append:
    """What to store for a new table."""
    entry = LogEntry.stamped(Arranged(room), now)
    return row_for(Table(code, 1, entry), entry, None, summarised=True)


async def store(services: Services, table: Table, row: Append, change: Change) -> Change | None:
    """The change as it was stored, or None if the log has moved on or already has the command."""
    database, metrics = services.database, services.metrics
    began = time.monotonic()
    if game := change.ended:
        away, hooks = _away(table, game), services.finish_hooks
        table.finished = await database.write(_finish, row, game, away, hooks)
        stored, change = bool(table.finished), change._replace(ended=table.finished)
        metrics.games.inc(stored)
    elif row.summary:
        stored = await database.write(_rearrange, row, change)
    else:
        stored = await database.write_statement(lambda sql: tables.append(sql, row))
    services.load.last_commit = seconds = time.monotonic() - began
    metrics.commit_seconds.observe(seconds)
    if not stored:
        metrics.conflicts.inc()
    return change if stored else None


def _rearrange(sql: Sql, row: Append, change: Change) -> bool:
    stored = tables.append(sql, row)
    if stored:
        no_shows.add(sql, row.code, change.no_shows)
        for guest in change.dealt_away:
            notices.push(sql, guest, GameBeganMessage(type="game_began", code=row.code))
    return stored


def _away(table: Table, game: FinishedGame) -> list[str]:
    here = {person.guest for _, person in table.room.people() if person.here}
    return [guest for guest in game.guests if guest and guest not in here]


def _finish(
    sql: Sql, last: Append, game: FinishedGame, away: Sequence[str], hooks: Sequence[FinishHook]
) -> FinishedGame | None:
    if not tables.append(sql, last):
        return None
    game = _later_than_their_others(sql, last, game)
    games.save(sql, game)
    for guest in away:
        notices.push(sql, guest, GameEndedMessage(type="game_ended", game=game.id, code=last.code))
    for hook in hooks:
        hook(sql, game)
    return game


def _later_than_their_others(sql: Sql, last: Append, game: FinishedGame) -> FinishedGame:
    """Date a game after its players' other games, since clients fetch those after a time."""
    guests = [guest for guest in game.guests if guest]
    lock_guests(sql, guests)
    date = games.last_finished(sql, guests) + 1
    if date <= game.finished:
        return game
    entry = replace(LogEntry.from_json(last.body), time=date)
    tables.rewrite(sql, last.code, last.seq, entry.to_json())
    return dataclasses.replace(game, finished=date)
