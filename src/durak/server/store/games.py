"""Finished games, which outlive their tables."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal, TypedDict

import msgspec

from ...engine import Rules, Seat
from ...match import Outcome
from ...match.match import MatchRecord
from .sql import Sql


class Finished(TypedDict):
    type: Literal["finished"]
    game: str
    #: None for a spectator.
    seat: Seat | None
    quick: bool
    #: In milliseconds since 1970.
    started: int
    finished: int
    record: MatchRecord


@dataclass(frozen=True, slots=True)
class FinishedGame:
    id: str
    rules: Rules
    #: By seat, with None for a bot.
    guests: tuple[str | None, ...]
    outcome: Outcome
    #: Whether the players met by quick match. A rematch at their table counts too.
    quick: bool
    #: In milliseconds since 1970.
    started: int
    finished: int
    record: MatchRecord
    rated: bool
    #: The codes of its table, and of the tournament that it was played in.
    table: str = ""
    tournament: str | None = None
    #: The id of the club whose table it was.
    club: str | None = None
    #: The seats whose guests never came, left the game to a bot, or only let their time run out.
    absent: frozenset[Seat] = frozenset()

    def message(self, seat: Seat | None) -> Finished:
        return _message(self.id, seat, self.quick, self.started, self.finished, self.record)


def save(sql: Sql, game: FinishedGame) -> None:
    record = msgspec.json.encode(game.record).decode()
    sql.run(
        "INSERT INTO games (id, quick, started, finished, record) VALUES (?, ?, ?, ?, ?)",
        *(game.id, int(game.quick), game.started, game.finished, record),
    )
    for seat, guest in enumerate(game.guests):
        if guest:
            sql.run(
                "INSERT INTO game_players (guest, finished, game, seat) VALUES (?, ?, ?, ?)",
                guest,
                game.finished,
                game.id,
                seat,
            )


def last_finished(sql: Sql, guests: Sequence[str]) -> int:
    """When the latest game of any of these guests finished, or 0."""
    query = "SELECT max(finished) FROM game_players WHERE guest = ?"
    return max((sql.value(query, guest) or 0 for guest in guests), default=0)


def of_guest(sql: Sql, guest: str, after: int, count: int) -> tuple[list[Finished], bool]:
    """The guest's next games after a time, as `finished` messages, and whether there are more.

    There are over `count` if some share the last one's millisecond, as in version 1 they could.
    """
    times = sql.column(
        "SELECT finished FROM game_players WHERE guest = ? AND finished > ?"
        " ORDER BY finished LIMIT ?",
        *(guest, after, count),
    )
    if not times:
        return [], False
    rows = sql.rows(
        "SELECT id, seat, quick, started, games.finished, record"
        " FROM game_players JOIN games ON id = game"
        " WHERE guest = ? AND game_players.finished > ? AND game_players.finished <= ?"
        " ORDER BY game_players.finished, started, id",
        *(guest, after, times[-1]),
    )
    messages = [
        _message(game, seat, bool(quick), started, finished, msgspec.json.decode(record))
        for game, seat, quick, started, finished, record in rows
    ]
    return messages, last_finished(sql, [guest]) > times[-1]


def _message(
    game: str, seat: Seat | None, quick: bool, started: int, finished: int, record: MatchRecord
) -> Finished:
    return {
        "type": "finished",
        "game": game,
        "seat": seat,
        "quick": quick,
        "started": started,
        "finished": finished,
        "record": record,
    }
