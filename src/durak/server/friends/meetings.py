"""Who has played against whom, and the lifetime score between them."""

import itertools
from collections.abc import Mapping, Sequence
from typing import TypedDict

import msgspec

from ...engine.seating import are_opponents
from ...match import Match
from ..ranking.locks import lock_guests
from ..store import Database, Sql
from ..store.games import FinishedGame
from ..store.sql import marks

#: Few enough not to hold moves up.
_OLD_GAMES_AT_ONCE = 20


class LifetimeScore(TypedDict):
    """Of all games as opponents: those that only the other lost, and those that only you lost."""

    games: int
    won: int
    lost: int


NEVER_MET = LifetimeScore(games=0, won=0, lost=0)


def count_game(sql: Sql, game: FinishedGame) -> None:
    _count(sql, game.id, game.outcome.results, game.finished, game.rules.teams)


def _count(sql: Sql, game: str, results: Sequence[str], time: int, teams: bool) -> None:
    """The game's players are locked. One who has been deleted is left out, as are partners."""
    players = sql.rows(
        "SELECT guest, seat FROM game_players JOIN guests ON id = guest WHERE game = ?", game
    )
    lost = {guest: results[seat] == "lost" for guest, seat in players}
    for (guest, seat), (rival, other) in itertools.permutations(players, 2):
        if not are_opponents(seat, other, teams=teams):
            continue
        sql.run(
            "INSERT INTO meetings (guest, rival, games, won, lost, latest)"
            " VALUES (?, ?, 1, ?, ?, ?) ON CONFLICT (guest, rival) DO UPDATE SET"
            " games = meetings.games + 1, won = meetings.won + excluded.won,"
            " lost = meetings.lost + excluded.lost, latest = CASE"
            " WHEN meetings.latest > excluded.latest THEN meetings.latest ELSE excluded.latest END",
            *(guest, rival, int(lost[rival] > lost[guest]), int(lost[guest] > lost[rival]), time),
        )


def scores(sql: Sql, guest: str, others: Sequence[str]) -> Mapping[str, LifetimeScore]:
    """With each of the others whom the guest has met."""
    query = "SELECT rival, games, won, lost FROM meetings WHERE guest = ? AND rival IN "
    rows = sql.rows(f"{query}({marks(others)})", guest, *others) if others else []
    return {rival: {"games": games, "won": won, "lost": lost} for rival, games, won, lost in rows}


def latest_rivals(sql: Sql, guest: str, count: int) -> list[str]:
    query = "SELECT rival FROM meetings WHERE guest = ? ORDER BY latest DESC LIMIT ?"
    return sql.column(query, guest, count)


async def count_old_games(database: Database) -> None:
    """Work off the games of a database from before the scores were kept."""
    while games := await database.read(_replay_old_games):
        for game in games:
            await database.write(_count_old_game, *game)


def _replay_old_games(sql: Sql) -> list[tuple[str, Sequence[str], int, bool]]:
    rows = sql.rows(
        "SELECT id, record, finished FROM uncounted_games JOIN games ON id = game LIMIT ?",
        _OLD_GAMES_AT_ONCE,
    )
    return [_replay_old_game(*row) for row in rows]


def _replay_old_game(game: str, record: str, time: int) -> tuple[str, Sequence[str], int, bool]:
    """A record that cannot be read has no results, and must not hold the others up."""
    try:
        match = Match.from_record(msgspec.json.decode(record))
    except ValueError:
        return game, (), time, False
    return game, match.outcome.results if match.outcome else (), time, match.game.rules.teams


def _count_old_game(sql: Sql, game: str, results: Sequence[str], time: int, teams: bool) -> None:
    lock_guests(sql, sql.column("SELECT guest FROM game_players WHERE game = ?", game))
    if sql.run("DELETE FROM uncounted_games WHERE game = ?", game) and results:
        _count(sql, game, results, time, teams)
