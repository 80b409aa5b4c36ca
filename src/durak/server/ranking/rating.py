"""Entering a finished game in its players' ratings, within the transaction of its last move."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from ...match import Outcome
from ..store import Sql
from ..store.games import FinishedGame
from ..store.sql import Row, marks
from . import histogram, leaderboards, model
from .leaderboards import ALL_TIME, Ladder, Leaderboard, Period
from .locks import lock_guests
from .model import NEWCOMERS, PROVISIONAL_GAMES, RESULTS, Entrant, RatedResult, Rivalry, Skill

#: The columns of `ratings` that hold a `_Record`, in its order. `doubt` is its `sigma`.
_RECORD_COLUMNS = ("rating", "doubt", "best", "games", "losses")


class _Record(NamedTuple):
    """A guest's row on one board."""

    rating: float = Skill().rating
    sigma: float = Skill().sigma
    best: float = Skill().rating
    games: int = 0
    losses: int = 0

    @property
    def skill(self) -> Skill:
        return Skill(self.rating, self.sigma)

    def after(self, player: Entrant, skill: Skill) -> "_Record":
        best = max(self.best, skill.rating)
        return _Record(*skill, best, self.games + 1, self.losses + player.lost)


def rate_game(sql: Sql, game: FinishedGame, season_at: Callable[[Sql, int], Period | None]) -> None:
    """`season_at` gives the season that a game counts for, if any does."""
    if not game.rated:
        return
    guests = [guest for guest in game.guests if guest]
    ladder: Ladder = "duel" if len(guests) == 2 else "table"
    lock_guests(sql, guests)

    # On every board a rival is as strong as all their games say, however new to the season.
    records = _records(sql, Leaderboard(ALL_TIME.id, ladder), guests)
    table = [
        _entrant(guest, record, game.outcome, seat)
        for seat, (guest, record) in enumerate(records.items())
    ]
    existing = leaderboards.players(sql, guests)
    players = [entrant for entrant in table if entrant.guest in existing]
    # A table learns only after a second that one of its guests has become a bot elsewhere.
    if not players or any("bot" in player for player in existing.values()):
        return
    periods = [period for period in (ALL_TIME, season_at(sql, game.finished)) if period]
    with histogram.kept_up_to_date(sql, [period.id for period in periods], guests):
        for period in periods:
            _enter(sql, Leaderboard(period.id, ladder), game, players, table)
            leaderboards.mark_listed(sql, period, guests)


def _entrant(guest: str, record: _Record, outcome: Outcome, seat: int) -> Entrant:
    place = next(place for place, seats in enumerate(outcome.places) if seat in seats)
    provisional = record.games < PROVISIONAL_GAMES
    result: RatedResult = "left" if seat in outcome.resigned else RESULTS[outcome.results[seat]]
    return Entrant(guest, result, record.skill, provisional, place)


def _enter(
    sql: Sql,
    board: Leaderboard,
    game: FinishedGame,
    players: Sequence[Entrant],
    table: Sequence[Entrant],
) -> None:
    guests = [player.guest for player in players]
    records, known = _records(sql, board, guests), _rivalries(sql, board, guests)
    ratings: list[Row] = []
    changes: list[Row] = []
    accounts: list[Row] = []
    for player in players:
        key, old, rivalries = (player.guest, *board), records[player.guest], known[player.guest]
        skill, weight = model.rate(
            player._replace(skill=old.skill), table, rivalries, game.finished
        )
        new = old.after(player, skill)
        change = (player.result, new.rating - old.rating, new.rating, weight)
        ratings.append((*key, *new))
        changes.append((*key, new.games, game.id, game.finished, *change))
        accounts += [
            (*key, rival, *rivalry)
            for rival, rivalry in rivalries.items()
            if rivalry.met == game.finished and rival in (*guests, NEWCOMERS)
        ]
    _store(sql, "ratings", "guest, season, ladder", _RECORD_COLUMNS, ratings)
    _store(sql, "rivalries", "guest, season, ladder, rival", Rivalry._fields, accounts)
    columns = "guest, season, ladder, number, game, finished, result, gain, rating, weight"
    sql.run(f"INSERT INTO rating_changes ({columns}) VALUES {_rows(changes)}", *_values(changes))


def _records(sql: Sql, board: Leaderboard, guests: Sequence[str]) -> dict[str, _Record]:
    rows = sql.rows(
        f"SELECT guest, {', '.join(_RECORD_COLUMNS)} FROM ratings"
        f" WHERE guest IN ({marks(guests)}) AND season = ? AND ladder = ?",
        *(*guests, *board),
    )
    return dict.fromkeys(guests, _Record()) | {guest: _Record(*rest) for guest, *rest in rows}


def _rivalries(
    sql: Sql, board: Leaderboard, guests: Sequence[str]
) -> dict[str, dict[str, Rivalry]]:
    found: dict[str, dict[str, Rivalry]] = {guest: {} for guest in guests}
    for guest, rival, *account in sql.rows(
        f"SELECT guest, rival, {', '.join(Rivalry._fields)} FROM rivalries"
        f" WHERE guest IN ({marks(guests)}) AND season = ? AND ladder = ?"
        f" AND rival IN ({marks(guests)}, ?)",
        *(*guests, *board, *guests, NEWCOMERS),
    ):
        found[guest][rival] = Rivalry(*account)
    return found


def _store(sql: Sql, table: str, key: str, columns: Sequence[str], rows: Sequence[Row]) -> None:
    """Insert or replace in one statement, since each is a round trip to PostgreSQL."""
    if rows:
        updates = ", ".join(f"{column} = excluded.{column}" for column in columns)
        sql.run(
            f"INSERT INTO {table} ({key}, {', '.join(columns)}) VALUES {_rows(rows)}"
            f" ON CONFLICT ({key}) DO UPDATE SET {updates}",
            *_values(rows),
        )


def _rows(rows: Sequence[Row]) -> str:
    return ", ".join(f"({marks(row)})" for row in rows)


def _values(rows: Sequence[Row]) -> list[object]:
    return [value for row in rows for value in row]
