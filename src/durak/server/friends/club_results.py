"""How often each member of a club was the durak at its tables."""

import time
from collections.abc import Sequence
from fractions import Fraction
from typing import TypedDict

from ..store import Sql
from ..store.games import FinishedGame
from . import clubs

#: Whoever has played fewer stands below the others: one lucky game must not lead a club.
GAMES_TO_LEAD = 5


class ClubStanding(TypedDict):
    guest: str
    #: Members who stand alike share one.
    place: int
    games: int
    losses: int


def count_game(sql: Sql, game: FinishedGame) -> None:
    """A game counts if at least two members played it."""
    if game.club is None:
        return
    clubs.lock(sql, game.club)
    members = clubs.members(sql, game.club)
    played = [(seat, guest) for seat, guest in enumerate(game.guests) if guest in members]
    for seat, guest in played if len(played) > 1 else ():
        sql.run(
            "INSERT INTO club_results (club, guest, month, games, losses) VALUES (?, ?, ?, 1, ?)"
            " ON CONFLICT (club, guest, month) DO UPDATE SET games = club_results.games + 1,"
            " losses = club_results.losses + excluded.losses",
            *(game.club, guest, month_of(game.finished), int(game.outcome.results[seat] == "lost")),
        )


def month_of(milliseconds: int) -> str:
    return time.strftime("%Y-%m", time.gmtime(milliseconds // 1000))


def standings(sql: Sql, club: str, members: Sequence[str], since: str = "") -> list[ClubStanding]:
    """The members who have played since a month, by their share of games as the durak."""
    rows = sql.rows(
        "SELECT guest, sum(games), sum(losses) FROM club_results"
        " WHERE club = ? AND month >= ? GROUP BY guest ORDER BY guest",
        *(club, since),
    )
    rows = sorted((row for row in rows if row[0] in members), key=lambda row: _merit(*row[1:]))
    merits = [_merit(*row[1:]) for row in rows]
    return [
        {"guest": guest, "place": merits.index(merit) + 1, "games": games, "losses": losses}
        for (guest, games, losses), merit in zip(rows, merits, strict=True)
    ]


def _merit(games: int, losses: int) -> tuple[bool, Fraction, int]:
    return games < GAMES_TO_LEAD, Fraction(losses, games), -games
